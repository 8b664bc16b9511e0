// Reads [[formula, isBlock], ...] as JSON and writes each as HTML, with MathML for screen readers.
const katex = require(process.argv[2]);
const formulas = JSON.parse(require("fs").readFileSync(0, "utf8"));
const typeset = ([formula, displayMode]) =>
  katex.renderToString(formula, { displayMode, strict: "ignore" });
console.log(JSON.stringify(formulas.map(typeset)));
