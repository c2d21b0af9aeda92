#include "lesson/markdown.h"

#include <ctype.h>
#include <string.h>

static bool holds_one_paragraph(cmark_node *node)
{
    cmark_node *child = cmark_node_first_child(node);
    return node_is(child, CMARK_NODE_PARAGRAPH) && !cmark_node_next(child);
}

static bool is_allowed(cmark_node *node)
{
    switch (cmark_node_get_type(node)) {
    case CMARK_NODE_HEADING:
    case CMARK_NODE_PARAGRAPH:
    case CMARK_NODE_TEXT:
    case CMARK_NODE_CODE:
    case CMARK_NODE_SOFTBREAK: return true;
    case CMARK_NODE_LIST: return cmark_node_get_list_type(node) == CMARK_BULLET_LIST;
    case CMARK_NODE_ITEM:
    case CMARK_NODE_BLOCK_QUOTE: return holds_one_paragraph(node);
    case CMARK_NODE_CODE_BLOCK: return node_is(cmark_node_previous(node), CMARK_NODE_PARAGRAPH);
    default: return false;
    }
}

static cmark_node *first_refused(cmark_node *parent)
{
    cmark_node *refused = NULL;
    for (cmark_node *node = cmark_node_first_child(parent); node && !refused; node = cmark_node_next(node))
        refused = is_allowed(node) ? first_refused(node) : node;
    return refused;
}

/* cmark gives a line break no position. */
static int line_of(cmark_node *node)
{
    return cmark_node_get_start_line(node_is(node, CMARK_NODE_LINEBREAK) ? cmark_node_parent(node) : node);
}

cmark_node *parse_markdown(const char *text, const char *name, struct error *error)
{
    cmark_node *tree = cmark_parse_document(text, strlen(text), CMARK_OPT_DEFAULT), *refused = first_refused(tree);
    if (!refused)
        return tree;
    fail(error, GRIDSTEP_IO_ERROR,
         TEXT("{0}:{1}: a lesson cannot show this Markdown ({2})", "{0}:{1}: 해설에 쓸 수 없는 마크다운입니다({2})"),
         name, line_of(refused), cmark_node_get_type_string(refused));
    cmark_node_free(tree);
    return NULL;
}

void add_as_markdown(struct buffer *markdown, const char *text)
{
    for (bool in_code = false; *text; text++) {
        if (*text == '`' && (in_code || strchr(text + 1, '`')))
            in_code = !in_code;
        else if (!in_code && ispunct((unsigned char)*text))
            buffer_add_char(markdown, '\\');
        buffer_add_char(markdown, *text);
    }
}
