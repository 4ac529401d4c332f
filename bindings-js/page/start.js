// Apart from the rest, so that a failure to load the WebAssembly can be shown.

import("./main.js").catch((fault) => {
  document.getElementById("loading")?.replaceChildren(`Underdelve could not start: ${fault}`);
});
