#include "document/scene-json.h"

#include "base/error.h"
#include "base/json-format.h"
#include "base/json-parse.h"

static void read_stage(OrtScene *scene, const OrtValue *root)
{
    ort_scene_finish_edit(scene);
    for (int i = 0; i < ORT_N_CAMERAS; i++)
        ort_scene_reset_camera(scene, i);
    ort_stage_read(root, &scene->view, &scene->model->lighting);
    ort_model_set_note(scene->model, ort_read_string(ort_member(root, "note"), NULL));
    scene->model->root_extra = ort_read_rest(root);
}

static OrtScene *read_scene(const OrtValue *root, const OrtKind *kind)
{
    g_autoptr(OrtScene) scene = ort_scene_begin(kind, NULL);
    OrtValue block = ort_member(root, kind->name);

    g_ptr_array_unref(scene->model->extras);
    scene->model->extras = g_ptr_array_ref(root->reader->extras);
    kind->read(scene, &block);
    scene->model->own_extra = ort_read_rest(&block);
    if (ort_read_ok(block))
        read_stage(scene, root);
    return ort_read_ok(*root) ? g_steal_pointer(&scene) : NULL;
}

OrtScene *ort_scene_new(const OrtKind *kind)
{
    g_auto(OrtReader) reader;

    ort_reader_init(&reader, NULL);
    return read_scene(&(OrtValue){&reader}, kind);
}

void ort_scene_set_stage(OrtScene *scene)
{
    g_auto(OrtReader) reader;

    ort_reader_init(&reader, NULL);
    read_stage(scene, &(OrtValue){&reader});
}

static const OrtKind *read_header(const OrtValue *root, const OrtKind *const *kinds)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(1, NULL, TRUE);

    if (!JSON_NODE_HOLDS_OBJECT(root->node) || !ort_member(root, "format").node)
        ort_read_refuse(*root, _("This is no Orthant scene: it lacks \"format\": \"orthant\""));
    ort_read_choice(ort_member(root, "format"), 0, (const char *const[]){"orthant", NULL});

    OrtValue version = ort_required(root, "version");
    int number = ort_read_int(version, 1, 1, G_MAXINT);
    if (number > ORT_FORMAT_VERSION)
        ort_read_refuse(version,
                        _("The file has format version %d, which needs a newer Orthant; this one "
                          "reads up to version %d"),
                        number, ORT_FORMAT_VERSION);

    for (int i = 0; kinds[i]; i++)
        g_ptr_array_add(names, (gpointer)kinds[i]->name);
    return kinds[ort_read_choice(ort_required(root, "kind"), 0, (const char *const *)names->pdata)];
}

OrtScene *ort_scene_parse(const char *text, const OrtKind *const *kinds, const char *path,
                          GPtrArray *warnings, GError **error)
{
    g_autoptr(JsonNode) tree = ort_json_parse(text, error);
    g_auto(OrtReader) reader;

    ort_reader_init(&reader, path);
    if (!tree)
        return NULL;
    OrtValue root = {&reader, tree};
    OrtScene *scene = read_scene(&root, read_header(&root, kinds));
    if (!scene)
        g_propagate_error(error, g_steal_pointer(&reader.error));
    for (guint i = 0; scene && warnings && i < reader.warnings->len; i++)
        g_ptr_array_add(warnings, g_strdup(g_ptr_array_index(reader.warnings, i)));
    return scene;
}

static JsonNode *to_json(const OrtScene *scene, const char *folder)
{
    OrtWriter writer = ort_writer_begin(scene->model->extras, folder);

    ort_write_string(&writer, "format", "orthant");
    ort_write_int(&writer, "version", ORT_FORMAT_VERSION);
    ort_write_string(&writer, "kind", scene->kind->name);
    if (scene->model->note)
        ort_write_string(&writer, "note", scene->model->note);
    ort_stage_write(&writer, &scene->view, &scene->model->lighting);
    ort_write_object(&writer, scene->kind->name);
    scene->kind->write(scene, &writer);
    ort_write_end_object(&writer, scene->model->own_extra);
    return ort_writer_finish(&writer, scene->model->root_extra);
}

char *ort_scene_format(const OrtScene *scene, const char *folder)
{
    g_autoptr(JsonNode) tree = to_json(scene, folder);
    return ort_json_format(tree);
}
