/* A problem package in the legacy format, as problemtools and DOMjudge read it. */
#include "export/export.h"

#include "base/assets.h"
#include "engine/statement.h"
#include "export/validator.h"
#include "lesson/article.h"

enum { OUTPUT_MEGABYTES = 128 };

static bool put_metadata(struct exporter *exporter)
{
    const gridstep_problem *problem = exporter->request.problem;
    say(&exporter->text,
        "name: {0}\nsource: gridstep\nlicense: permission\nrights_owner: The gridstep authors\nvalidation: default\nlimits:\n  memory: {1}\n",
        problem->lesson->title.english, problem->megabytes);
    if (problem->stepper->answer_form == GRID_OF_NUMBERS) /* the usual limit is 8 MiB */
        say(&exporter->text, "  output: {0}\n", OUTPUT_MEGABYTES);
    if (!put_text(exporter, PHRASE("problem.yaml")))
        return false;
    say(&exporter->text, "timelimit = {0}\n", time_limit_of(problem).text);
    return put_text(exporter, PHRASE("domjudge-problem.ini"));
}

static bool put_statement(struct exporter *exporter, gridstep_language language)
{
    const gridstep_problem *problem = exporter->request.problem;
    struct article article = {.notation = &tex_notation, .out = &exporter->text, .error = exporter->error};
    article_open(&article, problem->name, language);
    buffer_add(article.out, "\\problemname{");
    add_as_tex(article.out, text_in(problem->lesson->title, language));
    buffer_add(article.out, "}\n\n");
    article_add_section(&article, SECTION_RULES);
    article_add_heading(&article, TEXT("Input", "입력"));
    article_add_section(&article, SECTION_INPUT);
    add_limits(problem, false, &article.draft);
    article_add_draft(&article);
    article_add_heading(&article, TEXT("Output", "출력"));
    article_add_section(&article, SECTION_OUTPUT);
    return article_close(&article) &&
           put_text(exporter, PHRASE("problem_statement/problem.{0}.tex", text_in(TEXT("en", "ko"), language)));
}

static bool put_sample(struct exporter *exporter)
{
    struct puzzle puzzle = {0};
    buffer_truncate(&exporter->answer, 0);
    buffer_add(&exporter->text, exporter->request.problem->example);
    bool written = solve_example(exporter->request.problem, &puzzle, &exporter->answer, exporter->error) &&
                   put_text(exporter, PHRASE("data/sample/1.in")) &&
                   put_file(exporter, &exporter->answer, PHRASE("data/sample/1.ans"));
    puzzle_free(&puzzle);
    return written;
}

static bool put_validator(struct exporter *exporter)
{
    const gridstep_problem *problem = exporter->request.problem;
    const struct asset *rules = NULL;
    if (has_special_guarantee(problem->schema) && !(rules = required_asset(problem->name, "rules.c", exporter->error)))
        return false;
    add_validator(problem->schema, rules ? rules->data : NULL, &exporter->text);
    return put_text(exporter, PHRASE("input_validators/validator.c"));
}

static bool put_submission(struct exporter *exporter, const char *folder, const char *name)
{
    const struct asset *program = required_asset(exporter->request.problem->name, name, exporter->error);
    if (!program)
        return false;
    buffer_add(&exporter->text, program->data);
    return put_text(exporter, PHRASE("submissions/{0}/{1}", folder, name));
}

static bool is_short_name(const char *folder)
{
    char path[PATH_SIZE];
    if (!absolute_path(folder, path, &(struct error){0})) /* with no name to judge, there is no advice to give */
        return true;
    tidy_path(path);
    return strspn(base_name(path), "abcdefghijklmnopqrstuvwxyz0123456789") == strlen(base_name(path));
}

bool write_icpc(struct exporter *exporter)
{
    if (!is_short_name(exporter->request.folder))
        exporter->advice = TEXT("Rename the folder: a package's name may have only lower-case letters and digits.",
                                "폴더 이름을 바꾸세요. 패키지 이름에는 영문 소문자와 숫자만 쓸 수 있습니다.");
    return put_metadata(exporter) && put_statement(exporter, GRIDSTEP_ENGLISH) &&
           put_statement(exporter, GRIDSTEP_KOREAN) && put_validator(exporter) &&
           put_submission(exporter, "accepted", "solution.c") && put_submission(exporter, "wrong_answer", "wrong.c") &&
           put_sample(exporter) && put_cases(exporter, "data/secret/", "ans");
}
