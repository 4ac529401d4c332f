// Made by Underdelve. Upload the images, paste this into a script macro, and run it as game master.
// Whatever the world already has from an earlier run is left as it is.

/** Version 14 moved a scene's background into its levels. */
function withLevels({ background, ...scene }) {
  const level = { _id: "defaultLevel0000", name: scene.name, background };
  const onLevel = (placed) => ({ ...placed, levels: [level._id] });
  const [walls, notes] = [scene.walls.map(onLevel), scene.notes.map(onLevel)];
  return { ...scene, levels: [level], walls, notes };
}

/** Since version 13, a result's words are its description. */
function withDescriptions(table) {
  const results = table.results.map(({ text, ...row }) => ({ ...row, description: text }));
  return { ...table, results };
}

/** @param {{journal: {_id: string}, scenes: {_id: string}[], tables: {_id: string}[]}} site */
async function create({ journal, scenes, tables }) {
  // The data has the form of version 12, and Foundry migrates nothing that a macro creates.
  const { generation } = game.release;
  const kinds = [
    [JournalEntry, game.journal, [journal]],
    [RollTable, game.tables, generation >= 13 ? tables.map(withDescriptions) : tables],
    [Scene, game.scenes, generation >= 14 ? scenes.map(withLevels) : scenes],
  ];
  let count = 0;
  for (const [kind, existing, documents] of kinds) {
    const missing = documents
      .filter((document) => !existing.has(document._id))
      .map((document) => ({ ...document, _stats: undefined }));
    // The notes on a scene find their pages in the journal by id.
    await kind.createDocuments(missing, { keepId: true });
    count += missing.length;
  }
  ui.notifications.info(`Underdelve created ${count} documents.`);
}
