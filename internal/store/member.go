package store

import "time"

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
	return remembered(tx, aboutMembers, [...]string{project, user}, func() (Member, error) {
		return one(tx, scanMember, selectMembers+" AND user_id = $2", project, user)
	})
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

// UpdateMember changes a member's role and company. It brings back nobody who
// has been removed meanwhile.
func (tx *Tx) UpdateMember(project string, m Member) error {
	return tx.exec("UPDATE members SET role = $3, company = $4 WHERE project = $1 AND user_id = $2", project, m.User, m.Role, m.Company)
}

// RemoveMember takes a user off a project, and ends their credentials for it.
func (tx *Tx) RemoveMember(project, user string, now time.Time) error {
	if err := tx.exec("DELETE FROM members WHERE project = $1 AND user_id = $2", project, user); err != nil {
		return err
	}
	return tx.exec("UPDATE credentials SET revoked_at = $3 WHERE project = $1 AND user_id = $2 AND revoked_at = 0", project, user, micros(now))
}
