// Apart from the rest, so that a failure to load the WebAssembly can be shown.

import(document.body.id === "screen" ? "./screen.js" : "./main.js").catch((fault) => {
  document.getElementById("loading")?.replaceChildren(`Underdelve could not start: ${fault}`);
});
