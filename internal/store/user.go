package store

// A User is a person who can sign in.
type User struct {
	ID       string `json:"id"`
	Name     string `json:"name"`
	Email    string `json:"email,omitempty"`
	Admin    bool   `json:"admin,omitempty"`
	Disabled bool   `json:"disabled,omitempty"`
}

const selectUsers = "SELECT id, name, email, admin, disabled FROM users"

func scanUser(row scanner) (User, error) {
	var u User
	err := row.Scan(&u.ID, &u.Name, &u.Email, &u.Admin, &u.Disabled)
	return u, err
}

// User returns one user.
func (tx *Tx) User(id string) (User, error) {
	return one(tx, scanUser, selectUsers+" WHERE id = $1", id)
}

// Users returns every user, by id.
func (tx *Tx) Users() ([]User, error) { return all(tx, scanUser, selectUsers+" ORDER BY id") }

const insertUser = "INSERT INTO users (id, name, email, admin, disabled) VALUES ($1, $2, $3, $4, $5)"

// AddUser stores a new user, and reports false if the id is taken.
func (tx *Tx) AddUser(u User) (bool, error) {
	return tx.execChanged(insertUser+" ON CONFLICT DO NOTHING", u.ID, u.Name, u.Email, u.Admin, u.Disabled)
}

// PutUser adds a user or replaces their details.
func (tx *Tx) PutUser(u User) error {
	return tx.exec(insertUser+" ON CONFLICT (id) DO UPDATE SET name = $2, email = $3, admin = $4, disabled = $5",
		u.ID, u.Name, u.Email, u.Admin, u.Disabled)
}

// RenameUser changes what a user may change of their own record.
func (tx *Tx) RenameUser(id, name, email string) error {
	return tx.exec("UPDATE users SET name = $2, email = $3 WHERE id = $1", id, name, email)
}

// UserKnownAs returns the id of the user whom a sign-on provider calls subject.
func (tx *Tx) UserKnownAs(issuer, subject string) (string, error) {
	return one(tx, scanValue[string], "SELECT user_id FROM identities WHERE issuer = $1 AND subject = $2", issuer, subject)
}

// HasIdentity reports whether a provider's account is linked to the user.
func (tx *Tx) HasIdentity(issuer, user string) (bool, error) {
	count, err := one(tx, scanValue[int], "SELECT COUNT(*) FROM identities WHERE issuer = $1 AND user_id = $2", issuer, user)
	return count > 0, err
}

// AddIdentity links a provider's account to a user.
func (tx *Tx) AddIdentity(issuer, subject, user string) error {
	return tx.exec("INSERT INTO identities (issuer, subject, user_id) VALUES ($1, $2, $3)", issuer, subject, user)
}
