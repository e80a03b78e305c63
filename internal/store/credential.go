package store

import "time"

// A Credential is a token, session or sign-in code. Only its secret's hash
// is kept.
type Credential struct {
	ID, Hash, Kind string
	User           string
	Project        string // empty if it holds in all the user's projects
	Label          string
	Parent         string // the credential that it ends with

	Created, Expires, Revoked time.Time
}

const credentialColumns = "id, hash, kind, user_id, project, label, parent, created_at, expires_at, revoked_at"

func scanCredential(row scanner) (Credential, error) {
	var c Credential
	err := row.Scan(&c.ID, &c.Hash, &c.Kind, &c.User, &c.Project, &c.Label, &c.Parent,
		instant{&c.Created}, instant{&c.Expires}, instant{&c.Revoked})
	return c, err
}

// CredentialByHash finds a credential, whether or not it still holds.
func (tx *Tx) CredentialByHash(hash string) (Credential, error) {
	return one(tx, scanCredential, "SELECT "+credentialColumns+" FROM credentials WHERE hash = $1", hash)
}

// Credential returns one credential, whether or not it still holds.
func (tx *Tx) Credential(id string) (Credential, error) {
	return one(tx, scanCredential, "SELECT "+credentialColumns+" FROM credentials WHERE id = $1", id)
}

// Credentials returns a user's credentials of one kind, newest first.
func (tx *Tx) Credentials(user, kind string) ([]Credential, error) {
	return all(tx, scanCredential, "SELECT "+credentialColumns+` FROM credentials
		WHERE user_id = $1 AND kind = $2 ORDER BY created_at DESC, id`, user, kind)
}

// AddCredential stores a new credential.
func (tx *Tx) AddCredential(c Credential) error {
	return tx.exec("INSERT INTO credentials ("+credentialColumns+") VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, 0)",
		c.ID, c.Hash, c.Kind, c.User, c.Project, c.Label, c.Parent, micros(c.Created), micros(c.Expires))
}

// RevokeCredential ends a credential and those made from it. It reports false
// if there was nothing left to end.
func (tx *Tx) RevokeCredential(id string, now time.Time) (bool, error) {
	return tx.execChanged(`UPDATE credentials SET revoked_at = $2
		WHERE (id = $1 OR parent = $1) AND revoked_at = 0`, id, micros(now))
}

// RevokeCredentialsOf ends all of a user's credentials.
func (tx *Tx) RevokeCredentialsOf(user string, now time.Time) error {
	return tx.exec("UPDATE credentials SET revoked_at = $2 WHERE user_id = $1 AND revoked_at = 0", user, micros(now))
}
