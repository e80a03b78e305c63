package store

import "time"

// A Passkey is the public half of a user's key. One that is removed is kept,
// because the ledger may hold what it signed.
type Passkey struct {
	ID, User, Label        string
	Record                 []byte
	Created, Used, Removed time.Time
}

const passkeyColumns = "id, user_id, label, record, created_at, used_at, removed_at"

func scanPasskey(row scanner) (Passkey, error) {
	var p Passkey
	err := row.Scan(&p.ID, &p.User, &p.Label, &p.Record, instant{&p.Created}, instant{&p.Used}, instant{&p.Removed})
	return p, err
}

// Passkey returns one passkey, whether or not it has been removed.
func (tx *Tx) Passkey(id string) (Passkey, error) {
	return one(tx, scanPasskey, "SELECT "+passkeyColumns+" FROM passkeys WHERE id = $1", id)
}

// Passkeys returns all that a user has ever had, oldest first.
func (tx *Tx) Passkeys(user string) ([]Passkey, error) {
	return all(tx, scanPasskey, "SELECT "+passkeyColumns+" FROM passkeys WHERE user_id = $1 ORDER BY created_at, id", user)
}

// AddPasskey stores a new passkey, and reports false if it is known already.
func (tx *Tx) AddPasskey(p Passkey) (bool, error) {
	return tx.execChanged("INSERT INTO passkeys ("+passkeyColumns+") VALUES ($1, $2, $3, $4, $5, 0, 0) ON CONFLICT DO NOTHING",
		p.ID, p.User, p.Label, string(p.Record), micros(p.Created))
}

// UsePasskey stores a passkey's record after a use. It reports false if the
// passkey has been removed.
func (tx *Tx) UsePasskey(id string, record []byte, now time.Time) (bool, error) {
	return tx.execChanged("UPDATE passkeys SET record = $2, used_at = $3 WHERE id = $1 AND removed_at = 0", id, string(record), micros(now))
}

// RemovePasskey ends a passkey's use.
func (tx *Tx) RemovePasskey(id string, now time.Time) error {
	return tx.exec("UPDATE passkeys SET removed_at = $2 WHERE id = $1 AND removed_at = 0", id, micros(now))
}
