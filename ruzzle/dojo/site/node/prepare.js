// Complete assets/ from what npm brought, from library/ and from katas/. building.py runs this.
// Bytecode belongs to one version of Python, so Pyodide itself has to compile it.

import fs from "node:fs";
import { basename } from "node:path";
import { loadPyodide } from "pyodide";
import { libraryFolder } from "./assets/kata/python/runtime.js";
import { timerFor } from "./assets/kata/python/timer.js";

const PYODIDE_SCRIPTS = ["pyodide/pyodide.mjs", "pyodide/pyodide.asm.mjs"];
const PYODIDE_DATA = ["pyodide/pyodide.asm.wasm", "pyodide/pyodide-lock.json"];
// What the page hands to each new worker.
const PYTHON = [...PYODIDE_DATA, "pyodide/python_stdlib.zip", "library.zip"];
const MODES = ["python", "gherkin", "markdown", "toml", "ini"];
const ACE = ["ace", "ext-searchbox", ...MODES.map((mode) => `mode-${mode}`)];
// Every word list but the usual English one.
const RARELY_NEEDED = /^ruzzle\/words\/lists\/.*\.gz$/;
// The judge needs these, but their source would give the katas' answers away.
const SOLVERS = /\/ruzzle\/(board|strategies|companions|dojo\/gallery)\b/;
// Solutions often import these. One that is not compiled here is compiled at every run.
const OFTEN_IMPORTED = "bisect, fractions, graphlib, heapq, queue, statistics, string";
const STANDARD_COPY = "/standard";
const EXERCISE = "/exercise";

// Node would print the line that threw, and all of Pyodide is on that line.
process.on("uncaughtException", (error) => {
  console.error(error.message ?? error);
  process.exit(1);
});

const pyodide = await loadPyodide();
const library = libraryFolder(pyodide);
const shutil = pyodide.pyimport("shutil");
pyodide.mountNodeFS("/build", ".");
shutil.copytree.callKwargs("/build/library", library, { dirs_exist_ok: true });
const { start } = pyodide.pyimport("ruzzle.dojo.site.interpreter");
const respond = start(EXERCISE, timerFor(pyodide, ignore), ignore);

copyFromNpm();
const katas = JSON.parse(fs.readFileSync("katas/names.json")).map(writeKata);
compileImported();
const onDemand = setAsideRareData();
shutil.make_archive("/build/assets/library", "zip", library);
shutil.make_archive("/build/assets/pyodide/python_stdlib", "zip", STANDARD_COPY);
// The page shows its progress through the large files.
const large = [...PYODIDE_SCRIPTS, ...PYTHON, ...katas.map(({ address }) => address)];
const bytes = large.reduce((sum, name) => sum + fs.statSync(`assets/${name}`).size, 0);
fs.writeFileSync("assets/site.json", JSON.stringify({ katas, python: PYTHON, onDemand, bytes }));

function ignore() {}

function copyFromNpm() {
  for (const name of [...PYODIDE_SCRIPTS, ...PYODIDE_DATA]) {
    fs.cpSync(`node_modules/${name}`, `assets/${name}`);
  }
  const ace = (name) => fs.readFileSync(`node_modules/ace-builds/src-min-noconflict/${name}.js`);
  fs.writeFileSync("assets/ace.js", ACE.map(ace).join(";\n"));
  fs.cpSync("node_modules/ace-builds/LICENSE", "assets/ace.LICENSE");
}

/** Write a kata's files one after another, and return all else that the page needs to begin it. */
function writeKata(name, number) {
  const folder = `katas/${number}`;
  const paths = filesUnder(folder);
  const contents = paths.map((path) => fs.readFileSync(`${folder}/${path}`));
  const address = `${folder}.bin`;
  fs.mkdirSync("assets/katas", { recursive: true });
  fs.writeFileSync(`assets/${address}`, Buffer.concat(contents));
  const sizes = paths.map((path, index) => [path, contents[index].length]);
  return { name, address, sizes, ...tryKata(name, folder) };
}

/** Judge a new exercise, which proves that it runs here. The page shows this before Python is up. */
function tryKata(name, folder) {
  shutil.copytree(`/build/${folder}`, EXERCISE);
  const ask = (request) => {
    const { value, refusal } = JSON.parse(respond(request, "{}"));
    if (refusal) throw new Error(`${name} does not run in a browser: ${refusal}`);
    return value;
  };
  const { about } = ask("open");
  ask("warm_up");
  const [red] = ask("verdict").verdict.reds;
  if (red?.failure.message.includes("ModuleNotFoundError")) {
    throw new Error(`${name} needs a package that a browser lacks:\n${red.failure.message}`);
  }
  shutil.rmtree(EXERCISE);
  return { about, first: red && { test: red.test, grid: red.failure.grid } };
}

/** Compile each module that has been imported. Only ruzzle's need their docstrings. */
function compileImported() {
  const standard = pyodide.PATH.dirname(shutil.__file__);
  const imported = "import sys; {str(getattr(m, '__file__', '')) for m in sys.modules.values()}";
  pyodide.runPython(`import ${OFTEN_IMPORTED}`);
  shutil.unpack_archive(standard, STANDARD_COPY);
  for (const file of pyodide.runPython(imported)) {
    const small = { dfile: file, optimize: 2 };
    if (SOLVERS.test(file)) replaceByBytecode(file, {});
    else if (file.startsWith(`${library}/ruzzle/`)) compile(file, {});
    else if (file.startsWith(library)) replaceByBytecode(file, small);
    else if (file.startsWith(standard)) replaceByBytecode(file.replace(standard, STANDARD_COPY), small);
  }
}

/** The options are those of Python's `py_compile.compile`. */
function compile(source, options) {
  const compiler = pyodide.pyimport("py_compile");
  const invalidation_mode = compiler.PycInvalidationMode.UNCHECKED_HASH;
  compiler.compile.callKwargs(source, { ...options, invalidation_mode, doraise: true });
}

function replaceByBytecode(source, options) {
  compile(source, { ...options, cfile: `${source}c` });
  pyodide.FS.unlink(source);
}

/** These are downloaded only if some code opens them. Return their addresses, by path. */
function setAsideRareData() {
  const addresses = {};
  for (const name of filesUnder("library").filter((each) => RARELY_NEEDED.test(each))) {
    // A server might unpack a file whose name ends in .gz.
    addresses[name] = `data/${basename(name)}.bin`;
    fs.cpSync(`library/${name}`, `assets/${addresses[name]}`);
    pyodide.FS.unlink(`${library}/${name}`);
  }
  return addresses;
}

function filesUnder(folder) {
  const names = fs.readdirSync(folder, { recursive: true }).map((n) => n.replaceAll("\\", "/"));
  return names.filter((name) => fs.statSync(`${folder}/${name}`).isFile()).sort();
}
