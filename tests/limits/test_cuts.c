/* Text and scenes that do not fit their arrays. */
#include "render/ascii.h"

#include <setjmp.h>
#include <stdarg.h>
#include <string.h>

#undef fail /* cmocka has its own */
#include <cmocka.h>

static const char *repeated(const char *piece, size_t count)
{
    static char text[1 << 14];
    struct buffer buffer = buffer_over(text, sizeof text, GRIDSTEP_ENGLISH);
    while (count--)
        buffer_add(&buffer, piece);
    assert_false(buffer.failed);
    return text;
}

static void cut_text_shows_it_and_keeps_characters_whole(void **state)
{
    char text[9], tiny[3];
    (void)state;
    assert_true(write_into(text, GRIDSTEP_ENGLISH, "{0}", 12345678));
    assert_string_equal(text, "12345678");
    assert_false(write_into(text, GRIDSTEP_ENGLISH, "{0}9", 12345678));
    assert_string_equal(text, "12345...");
    assert_false(write_into(text, GRIDSTEP_KOREAN, "아기상어"));
    assert_string_equal(text, "아...");
    assert_false(write_into(tiny, GRIDSTEP_ENGLISH, "abc"));
    assert_string_equal(tiny, "..");
}

static void every_cut_can_be_told_afterwards(void **state)
{
    static const char *const characters[] = {"a", "é", "상", "🦈", "\x80"};
    char text[32];
    (void)state;
    for (size_t i = 0; i < COUNT_OF(characters); i++)
        for (size_t capacity = 1; capacity <= sizeof text; capacity++) {
            assert_false(write_phrase(text, capacity, GRIDSTEP_ENGLISH, PHRASE(repeated(characters[i], 40))));
            assert_true(may_be_cut(text, capacity));
        }
}

static void a_long_error_ends_in_dots(void **state)
{
    struct error error = {0};
    (void)state;
    set_error(&error, GRIDSTEP_BAD_INPUT, (struct position){0}, PHRASE(repeated("x", 511)));
    assert_string_equal(error.detail.message + 507, "xxxx");
    extend_error(&error, PHRASE("y"));
    assert_string_equal(error.detail.message + 507, "x...");
    set_error(&error, GRIDSTEP_BAD_INPUT, (struct position){0}, PHRASE(repeated("z", 512)));
    assert_string_equal(error.detail.message + 507, "z...");
}

static void a_particle_agrees_with_the_end_of_a_long_word(void **state)
{
    char text[8];
    (void)state;
    write_into(text, GRIDSTEP_KOREAN, "{0:이/가}", repeated("상어왕", 100));
    assert_string_equal(text, "이");
}

static struct scene full_scene(void)
{
    struct scene scene = {.viewport = {.rows = 9, .cols = 9}};
    for (int i = 0; i < SCENE_BOARDS; i++)
        set_value(scene_add_panel(&scene, TEXT("panel", "판"), 1, 1)->tiles, "{0}", INT64_MIN);
    for (int i = 0; i < SCENE_FACTS; i++)
        scene_add_fact(&scene, "fact {0}", i);
    for (int i = 0; i < SCENE_KEYS; i++)
        scene_add_key(&scene, (struct tile){.role = ROLE_GOOD}, TEXT("key", "범례"));
    return scene;
}

static void a_full_scene_is_drawn_whole(void **state)
{
    struct scene scene = full_scene();
    struct buffer out = {0};
    (void)state;
    assert_true(render_ascii(&scene, (struct ascii_style){.width = 80}, &out, &(struct error){0}));
    assert_non_null(strstr(out.data, "-9223372036854775808"));
    assert_non_null(strstr(out.data, "fact 11"));
    buffer_free(&out);
    scene_free(&scene);
}

/* Spoils the scene in one way, and returns part of the refusal; NULL after the last way. */
static const char *spoil(struct scene *scene, int way)
{
    const char *words = repeated("long ", 1000), *crowded = "at most 8 boards", *cut = "too long for its place: 'long ";
    struct board *board = &scene->boards[SCENE_BOARDS - 1];
    switch (way) {
    case 0:
        board_mark(scene_add_grid(scene, TEXT("", ""), 3, 3, 0, (struct cell){0}), (struct cell){0}, 1);
        return crowded;
    case 1: scene_add_fact(scene, "one more"); return crowded;
    case 2: scene_add_key(scene, (struct tile){0}, TEXT("", "")); return crowded;
    case 3: set_value(board->tiles, words); return cut;
    case 4: set_note(board->tiles, words); return cut;
    case 5: write_into(board->title, GRIDSTEP_ENGLISH, words); return cut;
    case 6: write_into(scene->title, GRIDSTEP_ENGLISH, words); return cut;
    case 7: write_into(scene->progress, GRIDSTEP_ENGLISH, words); return cut;
    case 8: write_into(scene->total, GRIDSTEP_ENGLISH, words); return cut;
    case 9: write_into(scene->scope, GRIDSTEP_ENGLISH, words); return cut;
    case 10:
        scene_tell(scene, words);
        scene_tell(scene, "And more.");
        return cut;
    case 11:
        scene->fact_count--;
        scene_add_fact(scene, words);
        return cut;
    case 12:
        scene->key_count--;
        scene_add_key(scene, (struct tile){0}, TEXT(words, words));
        return cut;
    case 13: memcpy(scene->keys->sample.value, words, sizeof board->tiles->value); return cut;
    case 14: *board->tiles = (struct tile){.role = ROLE_HEAT, .heat = HEAT_LEVELS}; return "no heat level 6";
    case 15: scene->failed = true; return "not enough memory";
    default: return NULL;
    }
}

static void a_spoilt_scene_is_refused_and_not_drawn(void **state)
{
    const char *refusal = "";
    (void)state;
    for (int way = 0; refusal; way++) {
        struct scene scene = full_scene();
        struct buffer out = {0};
        struct error error = {0};
        if ((refusal = spoil(&scene, way))) {
            assert_false(render_ascii(&scene, (struct ascii_style){.width = 80}, &out, &error));
            assert_non_null(strstr(error.detail.message, refusal));
            assert_int_equal(out.length, 0);
        }
        scene_free(&scene);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cut_text_shows_it_and_keeps_characters_whole),
        cmocka_unit_test(every_cut_can_be_told_afterwards),
        cmocka_unit_test(a_long_error_ends_in_dots),
        cmocka_unit_test(a_particle_agrees_with_the_end_of_a_long_word),
        cmocka_unit_test(a_full_scene_is_drawn_whole),
        cmocka_unit_test(a_spoilt_scene_is_refused_and_not_drawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
