package store

import "errors"

// Setting returns a value that belongs to the whole installation, or "".
func (tx *Tx) Setting(name string) (string, error) {
	value, err := one(tx, scanValue[string], "SELECT value FROM settings WHERE name = $1", name)
	if errors.Is(err, ErrNotFound) {
		return "", nil
	}
	return value, err
}

// PutSetting stores a value that belongs to the whole installation.
func (tx *Tx) PutSetting(name, value string) error {
	return tx.exec("INSERT INTO settings (name, value) VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET value = $2", name, value)
}
