package db

import (
	"context"
	"fmt"
	"slices"
	"strings"
)

// DeletedRow describes a deleted entity that has not been erased.
type DeletedRow struct {
	ID, Title string
	// At is the entity's own time, such as the start of a walk.
	At, DeletedAt Time
}

// ArchiveRow copies the row of table that has id, and every row to which its deletion cascades,
// to archived_values. The caller then deletes the row, so no query needs to filter it out.
func (tx *Tx) ArchiveRow(ctx context.Context, table, id string) error {
	keys, err := listForeignKeys(ctx, tx)
	if err != nil {
		return err
	}
	conditions := map[string]string{table: `id = ?3`}
	for _, name := range keys.listCascadingTables(table) {
		var paths []string
		for _, key := range keys {
			if condition, isArchived := conditions[key.Parent]; isArchived && key.Child == name && key.Cascades {
				paths = append(paths, key.buildCondition(condition))
			}
		}
		if name != table {
			conditions[name] = strings.Join(paths, " OR ")
		}
		columns, err := QueryAll[string](ctx, tx, `SELECT name FROM pragma_table_info(?)`, name)
		if err != nil {
			return err
		}
		err = tx.Execute(ctx, `WITH source AS MATERIALIZED (SELECT row_number() OVER () AS source_index, * FROM "`+name+`" WHERE `+conditions[name]+`)
			INSERT INTO archived_values `+joinFormatted(`SELECT ?1, ?2, source_index, '%[1]s', "%[1]s" FROM source`, columns, " UNION ALL "),
			formatArchiveKey(table, id), name, id)
		if err != nil {
			return fmt.Errorf("archive rows of %s: %w", name, err)
		}
	}
	return nil
}

// RestoreRow inserts the rows that ArchiveRow copied, and erases the archive. It skips a row
// that violates a unique constraint, or that refers to a row that has since been deleted.
func (tx *Tx) RestoreRow(ctx context.Context, table, id string) error {
	keys, err := listForeignKeys(ctx, tx)
	if err != nil {
		return err
	}
	for _, name := range keys.listCascadingTables(table) {
		if err := tx.restoreTable(ctx, keys, formatArchiveKey(table, id), name); err != nil {
			return fmt.Errorf("restore rows of %s: %w", name, err)
		}
	}
	return tx.EraseArchive(ctx, table, id)
}

// EraseArchive deletes the rows that ArchiveRow copied.
func (tx *Tx) EraseArchive(ctx context.Context, table, id string) error {
	return tx.Execute(ctx, `DELETE FROM archived_values WHERE archive_key = ?`, formatArchiveKey(table, id))
}

func formatArchiveKey(table, id string) string { return table + ":" + id }

func (tx *Tx) restoreTable(ctx context.Context, keys foreignKeys, archiveKey, table string) error {
	// A column that was added after archiving gets its default.
	columns, err := QueryAll[string](ctx, tx, `SELECT name FROM pragma_table_info(?2)
		WHERE name IN (SELECT column_name FROM archived_values WHERE archive_key = ?1 AND table_name = ?2 AND row_index = 1)`, archiveKey, table)
	if err != nil || len(columns) == 0 {
		return err
	}
	if err := tx.shiftReusedRowIDs(ctx, keys, archiveKey, table); err != nil {
		return err
	}
	conditions := []string{"true"}
	for _, key := range keys {
		if key.Child == table && slices.Contains(columns, key.Columns.V[0]) {
			conditions = append(conditions, `("`+key.Columns.V[0]+`" IS NULL OR `+key.buildCondition("true")+`)`)
		}
	}
	return tx.Execute(ctx, `INSERT INTO "`+table+`" (`+joinFormatted(`"%s"`, columns, ", ")+`)
		SELECT * FROM (SELECT `+joinFormatted(`max(value) FILTER (WHERE column_name = '%[1]s') AS "%[1]s"`, columns, ", ")+`
			FROM archived_values WHERE archive_key = ? AND table_name = ? GROUP BY row_index ORDER BY row_index)
		WHERE `+strings.Join(conditions, " AND ")+` ON CONFLICT DO NOTHING`, archiveKey, table)
}

// shiftReusedRowIDs moves the archived INTEGER PRIMARY KEY values of table, and the references
// to them, past the largest one in use, if SQLite has assigned any of them to a newer row.
func (tx *Tx) shiftReusedRowIDs(ctx context.Context, keys foreignKeys, archiveKey, table string) error {
	column, found, err := QueryOptional[string](ctx, tx, `SELECT name FROM pragma_table_info(?1)
		WHERE pk AND NOT EXISTS (SELECT 1 FROM pragma_index_list(?1) WHERE origin = 'pk')`, table)
	if !found || slices.ContainsFunc(keys, func(key foreignKey) bool { return key.Child == table && key.Columns.V[0] == column }) {
		return err // A primary key that is also a foreign key was shifted with its parent.
	}
	const isColumn = `archive_key = ?1 AND table_name = ?2 AND column_name = ?3`
	offset, found, err := QueryOptional[int64](ctx, tx, `SELECT (SELECT max(rowid) FROM "`+table+`") + 1 - min(value) FROM archived_values
		WHERE `+isColumn+` HAVING max(value IN (SELECT rowid FROM "`+table+`"))`, archiveKey, table, column)
	if !found {
		return err
	}
	shiftedColumns := [][2]string{{table, column}}
	for _, key := range keys {
		if index := slices.Index(key.ParentColumns.V, column); key.Parent == table && index >= 0 {
			shiftedColumns = append(shiftedColumns, [2]string{key.Child, key.Columns.V[index]})
		}
	}
	for _, shifted := range shiftedColumns {
		if err := tx.Execute(ctx, `UPDATE archived_values SET value = value + ?4 WHERE `+isColumn, archiveKey, shifted[0], shifted[1], offset); err != nil {
			return err
		}
	}
	return nil
}

// foreignKey is a reference from Columns of the table Child to ParentColumns of the table Parent.
type foreignKey struct {
	Child, Parent          string
	Columns, ParentColumns JSON[[]string]
	Cascades               bool
}

// buildCondition returns the SQL condition for the rows of Child whose parent satisfies parentCondition.
func (k foreignKey) buildCondition(parentCondition string) string {
	return fmt.Sprintf(`(%s) IN (SELECT %s FROM "%s" WHERE %s)`,
		joinFormatted(`"%s"`, k.Columns.V, ", "), joinFormatted(`"%s"`, k.ParentColumns.V, ", "), k.Parent, parentCondition)
}

type foreignKeys []foreignKey

func listForeignKeys(ctx context.Context, q Querier) (foreignKeys, error) {
	return QueryAll[foreignKey](ctx, q, `SELECT t.name AS child, k."table" AS parent, k.on_delete = 'CASCADE' AS cascades,
			json_group_array(k."from" ORDER BY k.seq) AS columns,
			json_group_array(coalesce(k."to", (SELECT name FROM pragma_table_info(k."table") WHERE pk = k.seq + 1)) ORDER BY k.seq) AS parent_columns
		FROM sqlite_schema t, pragma_foreign_key_list(t.name) k WHERE t.type = 'table' AND k."table" != t.name GROUP BY t.name, k.id`)
}

// listCascadingTables returns root and the tables to which its deletions cascade, parents first.
func (keys foreignKeys) listCascadingTables(root string) (tables []string) {
	var visit func(table string)
	visit = func(table string) {
		for _, key := range keys {
			if key.Parent == table && key.Cascades && !slices.Contains(tables, key.Child) {
				visit(key.Child)
			}
		}
		tables = slices.Insert(tables, 0, table)
	}
	visit(root)
	return tables
}

// joinFormatted applies format to each of names, and joins the results with separator.
func joinFormatted(format string, names []string, separator string) string {
	formatted := make([]string, len(names))
	for i, name := range names {
		formatted[i] = fmt.Sprintf(format, name)
	}
	return strings.Join(formatted, separator)
}
