export type Cell = HTMLTableCellElement;

/** A row's cells by column. A cell that spans several columns or rows stands in each of them. */
export type GridRow = readonly (Cell | undefined)[];

export function tableGrid(table: HTMLTableElement): GridRow[] {
  const rows = [...table.rows];
  const grid: Cell[][] = rows.map(() => []);
  for (const [index, row] of rows.entries()) {
    let column = 0;
    for (const cell of row.cells) {
      while (grid[index]?.[column]) column++;
      // A span of 0 runs to the end of the row group, and no span runs past it.
      const end = Math.min(rows.length, index + (cell.rowSpan || rows.length));
      for (let below = index; below < end && rows[below]?.parentNode === row.parentNode; below++) {
        for (let across = 0; across < cell.colSpan; across++) (grid[below] as Cell[])[column + across] = cell;
      }
      column += cell.colSpan;
    }
  }
  return grid;
}
