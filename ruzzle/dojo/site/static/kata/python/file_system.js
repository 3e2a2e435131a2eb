// Listing and removing files in Pyodide's file system, `FS`.

/**
 * Each { path, stat } under a folder, apart from the `skipped` paths. The root is "".
 * A folder comes after all that is in it, so they can be removed in this order.
 */
export function entriesUnder(FS, folder, skipped = []) {
  const names = FS.readdir(`${folder}/`).filter((name) => name !== "." && name !== "..");
  const paths = names.map((name) => `${folder}/${name}`).filter((path) => !skipped.includes(path));
  return paths.flatMap((path) => {
    const entry = { path, stat: FS.lstat(path) };
    return FS.isDir(entry.stat.mode) ? [...entriesUnder(FS, path, skipped), entry] : [entry];
  });
}

/** Remove a file, a link or an empty folder. */
export function remove(FS, { path, stat }) {
  if (FS.isDir(stat.mode)) FS.rmdir(path);
  else FS.unlink(path);
}
