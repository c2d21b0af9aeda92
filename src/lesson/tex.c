/* LaTeX, for a judge's statement. */
#include "lesson/article.h"

static const char *escape_of(char c)
{
    switch (c) {
    case '%': return "\\%";
    case '&': return "\\&";
    case '#': return "\\#";
    case '_': return "\\_";
    case '$': return "\\$";
    case '{': return "\\{";
    case '}': return "\\}";
    case '^': return "\\^{}";
    case '<': return "$<$";
    case '>': return "$>$";
    case '[': return "{[}"; /* or \item would take it for a label */
    case '|': return "\\textbar{}";
    case '`': return "\\textasciigrave{}";
    case '\\': return "\\textbackslash{}";
    case '~': return "\\textasciitilde{}";
    default: return NULL;
    }
}

static void add_escaped(struct buffer *tex, const char *text)
{
    for (; *text; text++) {
        const char *escape = escape_of(*text);
        if (escape)
            buffer_add(tex, escape);
        else
            buffer_add_char(tex, *text);
        if (text[0] == '-' && text[1] == '-') /* two would join as a dash */
            buffer_add(tex, "{}");
    }
}

void add_as_tex(struct buffer *tex, const char *text)
{
    add_escaped(tex, text);
}

static void add_code_span(struct buffer *tex, const char *code)
{
    buffer_add(tex, "\\texttt{");
    add_escaped(tex, code);
    buffer_add_char(tex, '}');
}

static void add_line(struct buffer *tex, cmark_node *paragraph)
{
    for (cmark_node *node = cmark_node_first_child(paragraph); node; node = cmark_node_next(node))
        if (node_is(node, CMARK_NODE_CODE))
            add_code_span(tex, cmark_node_get_literal(node));
        else
            add_as_tex(tex, node_is(node, CMARK_NODE_SOFTBREAK) ? " " : cmark_node_get_literal(node));
    buffer_add_char(tex, '\n');
}

static void add_heading(struct article *article, const char *title)
{
    say(article->out, "\\section*{{0}}\n\n", title);
}

static void add_paragraph(struct article *article, cmark_node *paragraph)
{
    add_line(article->out, paragraph);
    buffer_add_char(article->out, '\n');
}

static void add_list(struct article *article, cmark_node *list)
{
    buffer_add(article->out, "\\begin{itemize}\n");
    for (cmark_node *item = cmark_node_first_child(list); item; item = cmark_node_next(item)) {
        buffer_add(article->out, "\\item ");
        add_line(article->out, cmark_node_first_child(item));
    }
    buffer_add(article->out, "\\end{itemize}\n\n");
}

static void add_code(struct article *article, const char *lines)
{
    buffer_add(article->out, "\\begin{verbatim}\n");
    add_indented(article->out, lines);
    buffer_add(article->out, "\\end{verbatim}\n\n");
}

const struct notation tex_notation = {
    .heading = add_heading, .paragraph = add_paragraph, .list = add_list, .code = add_code};
