package store

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
)

// A Row is one record of any table, by column. Its values are strings, booleans
// and int64s, whichever database it comes from.
type Row map[string]any

// A Table is what a backup must know of one of ours.
type Table struct {
	Name string
	// Owner is the column that names the row's project, if the table is part of
	// a project's export. Credentials, secrets and open tabs are not.
	Owner string
	order string
}

// Tables lists what a backup holds, each after those that it refers to. Files'
// content and jobs are copied apart, and tickets are too short-lived to matter.
var Tables = []Table{
	{Name: "settings", order: "name"},
	{Name: "users", order: "id"},
	{Name: "passkeys", order: "id"},
	{Name: "identities", order: "issuer, subject"},
	{Name: "credentials", order: "id"},
	{Name: "projects", Owner: "id", order: "id"},
	{Name: "secrets", order: "project, name"},
	{Name: "views", order: "project, id"},
	{Name: "companies", Owner: "project", order: "project, id"},
	{Name: "members", Owner: "project", order: "project, user_id"},
	{Name: "items", Owner: "project", order: "project, kind, item_key"},
	{Name: "item_versions", Owner: "project", order: "project, kind, item_key, version"},
	{Name: "ledger", Owner: "project", order: "project, seq"},
	{Name: "traces", Owner: "project", order: "id"},
	{Name: "retries", Owner: "project", order: "project, retry_key"},
	{Name: "marks", Owner: "project", order: "project, mark"},
	{Name: "files", Owner: "project", order: "project, hash, user_id"},
}

// SQLite keeps these as numbers.
var booleanColumns = []string{"admin", "disabled", "loading", "tab"}

// Dump shows visit a table's rows in a fixed order: those of one project, if
// the table has an Owner and project is not empty. Visit must not use tx.
func (tx *Tx) Dump(table Table, project string, visit func(Row) error) error {
	query, args := "SELECT * FROM "+table.Name, []any{}
	if project != "" && table.Owner != "" {
		query, args = query+" WHERE "+table.Owner+" = $1", []any{project}
	}
	rows, err := tx.query(query+" ORDER BY "+table.order, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	columns, err := rows.Columns()
	if err != nil {
		return err
	}
	values, places := make([]any, len(columns)), make([]any, len(columns))
	for i := range values {
		places[i] = &values[i]
	}
	for rows.Next() {
		if err := rows.Scan(places...); err != nil {
			return err
		}
		row := make(Row, len(columns))
		for i, column := range columns {
			row[column] = values[i]
			if number, ok := values[i].(int64); ok && slices.Contains(booleanColumns, column) {
				row[column] = number != 0
			}
		}
		if table.Name == "traces" {
			delete(row, "id") // only their order counts, and the next database numbers them
		}
		if err := visit(row); err != nil {
			return err
		}
	}
	return rows.Err()
}

// Load adds rows that Dump gave. Only the table's own column names reach the SQL.
func (tx *Tx) Load(table Table, rows []Row) error {
	if len(rows) == 0 {
		return nil
	}
	columns, err := tx.columnsOf(table)
	if err != nil {
		return err
	}
	columns = slices.DeleteFunc(columns, func(column string) bool { return rows[0][column] == nil })
	var args []any
	tuples := make([]string, len(rows))
	for i, row := range rows {
		if len(row) != len(columns) {
			return fmt.Errorf("a row of %s has a column that the table has not", table.Name)
		}
		places := make([]string, len(columns))
		for j, column := range columns {
			args = append(args, row[column])
			places[j] = fmt.Sprint("$", len(args))
		}
		tuples[i] = "(" + strings.Join(places, ", ") + ")"
	}
	return tx.exec("INSERT INTO "+table.Name+" ("+strings.Join(columns, ", ")+") VALUES "+strings.Join(tuples, ", "), args...)
}

func (tx *Tx) columnsOf(table Table) ([]string, error) {
	rows, err := tx.query("SELECT * FROM " + table.Name + " LIMIT 0") //nolint:gosec,rowserrcheck // our own name, and no rows
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	return rows.Columns()
}

// UnfinishedJobs returns the outbox's work that has not been done, oldest first.
func (s *Store) UnfinishedJobs(tx *Tx) ([]Job, error) {
	args := "CAST(args AS TEXT)"
	if _, binary := s.backend.(*sqlite); binary {
		args = "json(args)"
	}
	scan := func(row scanner) (job Job, err error) {
		text, err := scanValue[[]byte](row)
		if err == nil {
			err = json.Unmarshal(text, &job)
		}
		return job, err
	}
	return all(tx, scan, "SELECT "+args+" FROM river_job WHERE finalized_at IS NULL ORDER BY id")
}

// Format returns the number of the format that the database is in.
func (tx *Tx) Format() (int64, error) {
	return one(tx, scanValue[int64], "SELECT MAX(version_id) FROM goose_db_version")
}
