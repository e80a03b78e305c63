package store

// Marked reports whether something that is said only once has been said.
func (tx *Tx) Marked(project, mark string) (bool, error) {
	count, err := one(tx, scanValue[int], "SELECT COUNT(*) FROM marks WHERE project = $1 AND mark = $2", project, mark)
	return count > 0, err
}

// Mark notes that something has been said.
func (tx *Tx) Mark(project, mark string) error {
	return tx.exec("INSERT INTO marks (project, mark) VALUES ($1, $2) ON CONFLICT DO NOTHING", project, mark)
}
