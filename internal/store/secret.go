package store

// Secret returns a project's sealed secret.
func (tx *Tx) Secret(project, name string) (string, error) {
	return one(tx, scanValue[string], "SELECT sealed FROM secrets WHERE project = $1 AND name = $2", project, name)
}

// PutSecret stores a sealed secret, or drops it if sealed is empty.
func (tx *Tx) PutSecret(project, name, sealed string) error {
	if sealed == "" {
		return tx.exec("DELETE FROM secrets WHERE project = $1 AND name = $2", project, name)
	}
	return tx.exec(`INSERT INTO secrets (project, name, sealed) VALUES ($1, $2, $3)
		ON CONFLICT (project, name) DO UPDATE SET sealed = $3`, project, name, sealed)
}
