package store

// A Retry is the outcome of a write, kept for the caller who sends it again.
type Retry struct {
	Key         string
	Fingerprint string // of the action and its arguments
	Outcome     []byte
}

// Retry returns the outcome stored under a key.
func (tx *Tx) Retry(project, key string) (Retry, error) {
	scan := func(row scanner) (Retry, error) {
		r := Retry{Key: key}
		err := row.Scan(&r.Fingerprint, &r.Outcome)
		return r, err
	}
	return one(tx, scan, "SELECT fingerprint, outcome FROM retries WHERE project = $1 AND retry_key = $2", project, key)
}

// PutRetry stores an outcome under its key.
func (tx *Tx) PutRetry(project string, r Retry) error {
	return tx.execOn(aboutHistory, `INSERT INTO retries (project, retry_key, fingerprint, outcome) VALUES ($1, $2, $3, $4)
		ON CONFLICT (project, retry_key) DO UPDATE SET fingerprint = $3, outcome = $4`,
		project, r.Key, r.Fingerprint, string(r.Outcome))
}
