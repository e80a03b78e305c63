package store

import (
	"encoding/json"
	"time"
)

// PutTicket keeps the state of a sign-in ceremony between two requests, which
// may reach different servers. Only the hash of its name is stored.
func (tx *Tx) PutTicket(name string, content any, expires time.Time) error {
	text, err := json.Marshal(content)
	if err != nil {
		return err
	}
	return tx.exec("INSERT INTO tickets (hash, content, expires_at) VALUES ($1, $2, $3)",
		ContentHash([]byte(name)), string(text), micros(expires))
}

// TakeTicket spends a ticket and decodes its content. One that is spent or
// expired is ErrNotFound.
func (tx *Tx) TakeTicket(name string, now time.Time, content any) error {
	text, err := one(tx, scanValue[[]byte], "DELETE FROM tickets WHERE hash = $1 AND expires_at > $2 RETURNING content",
		ContentHash([]byte(name)), micros(now))
	if err != nil {
		return err
	}
	return json.Unmarshal(text, content)
}
