// A cc_library's outputs leave its headers out. This aspect gives them, under the names by which they are included.

export const HEADER_GROUP: string = 'runtime_ci_headers';

export const HEADER_ASPECT: string = `def _within(path, folder):
    folder = "/".join([part for part in folder.split("/") if part not in ("", ".")])
    return path[len(folder) + 1:] if folder and path.startswith(folder + "/") else path

def _included_as(path, package, rule):
    strip = getattr(rule, "strip_include_prefix", "")
    prefix = getattr(rule, "include_prefix", "")
    if strip or prefix:
        inner = _within(path, strip if strip.startswith("/") else package + "/" + strip)
        return prefix + "/" + inner if prefix else inner
    for folder in getattr(rule, "includes", []) + ["include"]:
        inner = _within(path, package + "/" + folder)
        if inner != path:
            return inner
    return path

def _headers(target, ctx):
    links = {}
    for file in getattr(ctx.rule.files, "hdrs", []) + getattr(ctx.rule.files, "textual_hdrs", []):
        path = file.short_path.split("/", 2)[2] if file.short_path.startswith("../") else file.short_path
        name = "%s.${HEADER_GROUP}/%s" % (target.label.name, _included_as(path, target.label.package, ctx.rule.attr))
        if name not in links and not file.is_directory:
            links[name] = ctx.actions.declare_file(name)
            ctx.actions.symlink(output = links[name], target_file = file)
    return [OutputGroupInfo(${HEADER_GROUP} = depset(links.values()))]

headers = aspect(implementation = _headers)
`;

/** The name by which an output of the aspect is included. */
export function includedName(output: string): string {
  return output.split(`.${HEADER_GROUP}/`).at(-1) ?? output;
}
