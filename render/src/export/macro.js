// Made by Underdelve. Upload the images, paste this into a script macro, and run it as game master.
// Whatever the world already has from an earlier run is left as it is.

/** @param {{journal: {_id: string}, scenes: {_id: string}[], tables: {_id: string}[]}} site */
async function create({ journal, scenes, tables }) {
  const kinds = [
    [JournalEntry, game.journal, [journal]],
    [RollTable, game.tables, tables],
    [Scene, game.scenes, scenes],
  ];
  let count = 0;
  for (const [kind, existing, documents] of kinds) {
    const missing = documents.filter((document) => !existing.has(document._id));
    // The notes on a scene find their pages in the journal by id.
    await kind.createDocuments(missing, { keepId: true });
    count += missing.length;
  }
  ui.notifications.info(`Underdelve created ${count} documents.`);
}
