// Small levels that the tests write.

/** Only the tileset says that the middle of the floor is a hazard. */
export const TILESET = `<tileset name="rock" tilewidth="32" tileheight="32" tilecount="2" columns="2">
  <tile id="1" class="spikes"/>
</tileset>`;

export const MAP = `<map orientation="orthogonal" width="6" height="3" tilewidth="32" tileheight="32">
  <tileset firstgid="1" source="sets/rock.tsx"/>
  <layer name="Ground" width="6" height="3">
    <data encoding="csv">0,0,0,0,0,0,0,0,0,0,0,0,1,1,2,1,1,1</data>
  </layer>
  <objectgroup name="Things">
    <object id="1" class="start" x="16" y="64"><point/></object>
    <object id="2" class="goal" x="160" y="32" width="32" height="32"/>
  </objectgroup>
</map>`;

/** A room with a wall too high to jump in its middle. */
function room(identifier, index) {
  const [columns, rows] = [6, 12];
  const isSolid = (cell) => cell % columns === 3 || cell >= columns * (rows - 1);
  const intGridCsv = Array.from({ length: columns * rows }, (_, cell) => Number(isSolid(cell)));
  const size = { __cWid: columns, __cHei: rows, __gridSize: 16 };
  const entityInstances = [{ __identifier: "Player", px: [16, 160], width: 16, height: 16 }];
  const layerInstances = [
    { __identifier: "Things", __type: "Entities", ...size, entityInstances },
    { __identifier: "Solid", __type: "IntGrid", ...size, intGridCsv },
  ];
  return { identifier, worldX: index * 1000, worldY: 0, pxWid: 96, pxHei: 192, layerInstances };
}

export function ldtkProject(...names) {
  const defs = { layers: [], entities: [], tilesets: [] };
  return { jsonVersion: "1.5.3", defs, levels: names.map(room) };
}
