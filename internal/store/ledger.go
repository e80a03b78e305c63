package store

import "time"

// A LedgerRow is one link of a project's chain.
type LedgerRow struct {
	Seq     int64
	Subject string
	Entry   []byte
	Hash    string
}

func scanLedgerRow(row scanner) (LedgerRow, error) {
	var l LedgerRow
	err := row.Scan(&l.Seq, &l.Subject, &l.Entry, &l.Hash)
	return l, err
}

// AppendLedger adds a link and makes it the project's head.
func (tx *Tx) AppendLedger(project string, row LedgerRow) error {
	head, err := tx.Project(project)
	if err != nil {
		return err
	}
	err = tx.execOn(aboutHistory, "INSERT INTO ledger (project, seq, subject, entry, hash) VALUES ($1, $2, $3, $4, $5)",
		project, row.Seq, row.Subject, string(row.Entry), row.Hash)
	if err != nil {
		return err
	}
	err = tx.execOn(aboutProjects, "UPDATE projects SET seq = $2, head = $3 WHERE id = $1", project, row.Seq, row.Hash)
	if err != nil {
		return err
	}
	// The next write begins by asking for it.
	head.Seq, head.Head = row.Seq, row.Hash
	tx.memo.keep(aboutProjects, project, answer{value: head})
	return nil
}

// LedgerAfter returns up to limit links past seq, oldest first.
func (tx *Tx) LedgerAfter(project string, seq int64, limit int) ([]LedgerRow, error) {
	return all(tx, scanLedgerRow, `SELECT seq, subject, entry, hash FROM ledger
		WHERE project = $1 AND seq > $2 ORDER BY seq LIMIT $3`, project, seq, limit)
}

// LedgerUpTo returns up to limit links from seq backwards, about one subject
// if that is not empty.
func (tx *Tx) LedgerUpTo(project, subject string, seq int64, limit int) ([]LedgerRow, error) {
	query, args := "SELECT seq, subject, entry, hash FROM ledger WHERE project = $1 AND seq <= $2", []any{project, seq, limit}
	if subject != "" {
		query, args = query+" AND subject = $4", append(args, subject)
	}
	return all(tx, scanLedgerRow, query+" ORDER BY seq DESC LIMIT $3", args...)
}

// A TraceRow records a call that changed nothing. It has its place after a
// ledger entry, but is no part of the chain.
type TraceRow struct {
	ID, AfterSeq int64
	Entry        []byte
}

// AddTrace puts a trace after the ledger's present head.
func (tx *Tx) AddTrace(project, subject string, at time.Time, entry []byte) error {
	return tx.execOn(aboutHistory, `INSERT INTO traces (project, after_seq, subject, at, entry)
		SELECT id, seq, $2, $3, $4 FROM projects WHERE id = $1`, project, subject, micros(at), string(entry))
}

// TracesBefore returns up to limit traces before a place, newest first, about
// one subject if that is not empty.
func (tx *Tx) TracesBefore(project, subject string, afterSeq, id int64, limit int) ([]TraceRow, error) {
	query := "SELECT id, after_seq, entry FROM traces WHERE project = $1 AND (after_seq, id) < ($2, $3)"
	args := []any{project, afterSeq, id, limit}
	if subject != "" {
		query, args = query+" AND subject = $5", append(args, subject)
	}
	scan := func(row scanner) (TraceRow, error) {
		var t TraceRow
		err := row.Scan(&t.ID, &t.AfterSeq, &t.Entry)
		return t, err
	}
	return all(tx, scan, query+" ORDER BY after_seq DESC, id DESC LIMIT $4", args...)
}
