package store

// A User is a person who can sign in.
type User struct {
	ID    string `json:"id"`
	Name  string `json:"name"`
	Email string `json:"email,omitempty"`
	Admin bool   `json:"admin,omitempty"`
}

func scanUser(row scanner) (User, error) {
	var u User
	err := row.Scan(&u.ID, &u.Name, &u.Email, &u.Admin)
	return u, err
}

// User returns one user.
func (tx *Tx) User(id string) (User, error) {
	return one(tx, scanUser, "SELECT id, name, email, admin FROM users WHERE id = $1", id)
}

// Users returns every user, by id.
func (tx *Tx) Users() ([]User, error) {
	return all(tx, scanUser, "SELECT id, name, email, admin FROM users ORDER BY id")
}

// PutUser adds a user or replaces their details.
func (tx *Tx) PutUser(u User) error {
	return tx.exec(`INSERT INTO users (id, name, email, admin) VALUES ($1, $2, $3, $4)
		ON CONFLICT (id) DO UPDATE SET name = $2, email = $3, admin = $4`, u.ID, u.Name, u.Email, u.Admin)
}

// A Company is a firm that works on a project.
type Company struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

// Companies returns a project's companies, by name.
func (tx *Tx) Companies(project string) ([]Company, error) {
	scan := func(row scanner) (Company, error) {
		var c Company
		err := row.Scan(&c.ID, &c.Name)
		return c, err
	}
	return all(tx, scan, "SELECT id, name FROM companies WHERE project = $1 ORDER BY name, id", project)
}

// PutCompany adds a company to a project or renames it.
func (tx *Tx) PutCompany(project string, c Company) error {
	return tx.exec(`INSERT INTO companies (project, id, name) VALUES ($1, $2, $3)
		ON CONFLICT (project, id) DO UPDATE SET name = $3`, project, c.ID, c.Name)
}

// A Member is a user's place in one project.
type Member struct {
	User    string `json:"user"`
	Name    string `json:"name"`
	Role    string `json:"role"`
	Company string `json:"company"`
}

const selectMembers = `SELECT user_id, name, role, company FROM members JOIN users ON users.id = user_id WHERE project = $1`

func scanMember(row scanner) (Member, error) {
	var m Member
	err := row.Scan(&m.User, &m.Name, &m.Role, &m.Company)
	return m, err
}

// Member returns a user's place in a project.
func (tx *Tx) Member(project, user string) (Member, error) {
	return one(tx, scanMember, selectMembers+" AND user_id = $2", project, user)
}

// Members returns a project's members, by name.
func (tx *Tx) Members(project string) ([]Member, error) {
	return all(tx, scanMember, selectMembers+" ORDER BY name, user_id", project)
}

// PutMember adds a user to a project or changes their role and company.
func (tx *Tx) PutMember(project string, m Member) error {
	return tx.exec(`INSERT INTO members (project, user_id, role, company) VALUES ($1, $2, $3, $4)
		ON CONFLICT (project, user_id) DO UPDATE SET role = $3, company = $4`, project, m.User, m.Role, m.Company)
}
