package store

import "time"

const (
	traceRetention = 90 * 24 * time.Hour
	viewRetention  = 30 * 24 * time.Hour
	// An upload under way has parts and no file yet, so orphans get a day's grace.
	orphanRetention = 24 * time.Hour
)

// Sweep drops what nobody can need any more: old traces and views, expired
// credentials and scratch projects, and content that no project lists.
func (tx *Tx) Sweep(now time.Time) error {
	for _, step := range []struct {
		query  string
		before time.Time
	}{
		{"DELETE FROM projects WHERE expires_at > 0 AND expires_at < $1", now},
		{"DELETE FROM tickets WHERE expires_at < $1", now},
		{"DELETE FROM traces WHERE at < $1", now.Add(-traceRetention)},
		{"DELETE FROM views WHERE updated_at < $1", now.Add(-viewRetention)},
		{"DELETE FROM credentials WHERE expires_at < $1", now.Add(-viewRetention)},
		{"DELETE FROM file_parts WHERE stored_at < $1 AND hash NOT IN (SELECT hash FROM files)", now.Add(-orphanRetention)},
	} {
		if err := tx.exec(step.query, micros(step.before)); err != nil {
			return err
		}
	}
	return nil
}
