// Say why the page cannot start, if it cannot. Until kata/main.js runs, #not-started gives every
// likely reason; this narrows them to one. It is no module, so it runs where modules do not.

(function () {
  "use strict";

  const notice = document.getElementById("not-started");

  function explain(reason) {
    notice.textContent = reason;
    notice.classList.add("certain");
  }

  function explainAnswer(response) {
    const type = response.headers.get("Content-Type") || "no type";
    if (response.ok && !/javascript/.test(type)) {
      explain(
        `The kata cannot start, because the server sends .js files as ${type}. ` +
          "Whoever runs it should have them sent as text/javascript.",
      );
    } else {
      explainMissingFile();
    }
  }

  function explainMissingFile() {
    explain("The kata cannot start, because one of its files did not load. Reload the page.");
  }

  if (location.protocol === "file:") {
    explain(
      "The kata cannot start from a file, since browsers let such a page load no others. " +
        "Run “python -m http.server” in this folder, and open http://localhost:8000.",
    );
  } else if (!window.WebAssembly) {
    explain("The kata cannot start, because WebAssembly is turned off in this browser.");
  } else if (!window.CompressionStream) {
    // That came with Safari 16.4 and Firefox 113, which are about as old as Pyodide allows.
    explain("This browser is too old for the kata. Use Safari 16.4 or later, Chrome or Firefox.");
  } else {
    // A script's failure to load does not bubble, so it is caught on the way down.
    addEventListener("error", onError, true);
  }

  function onError(event) {
    if (event.target instanceof HTMLScriptElement) {
      fetch(event.target.src).then(explainAnswer, explainMissingFile);
    }
  }
})();
