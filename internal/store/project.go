package store

import "time"

// A Project is one job, with its own members, items and ledger.
type Project struct {
	ID       string    `json:"id"`
	Name     string    `json:"name"`
	Units    string    `json:"units" enum:"metric,imperial"`
	Currency string    `json:"currency"`
	TimeZone string    `json:"time_zone"`
	Expires  time.Time `json:"expires,omitzero" doc:"When a scratch copy is thrown away."`

	// Loading is set until a project that is filled in many writes is whole.
	Loading bool `json:"-"`
	// Seq and Head are the number and hash of the ledger's last entry.
	Seq  int64  `json:"-"`
	Head string `json:"-"`
}

const projectColumns = "id, name, units, currency, time_zone, loading, expires_at, seq, head"

func scanProject(row scanner) (Project, error) {
	var p Project
	err := row.Scan(&p.ID, &p.Name, &p.Units, &p.Currency, &p.TimeZone, &p.Loading, instant{&p.Expires}, &p.Seq, &p.Head)
	return p, err
}

// Project returns one project.
func (tx *Tx) Project(id string) (Project, error) {
	return remembered(tx, aboutProjects, id, func() (Project, error) {
		return one(tx, scanProject, "SELECT "+projectColumns+" FROM projects WHERE id = $1", id)
	})
}

// Projects returns every project, by name.
func (tx *Tx) Projects() ([]Project, error) {
	return all(tx, scanProject, "SELECT "+projectColumns+" FROM projects ORDER BY name, id")
}

// ProjectsOf returns the projects that a user is a member of, by name.
func (tx *Tx) ProjectsOf(user string) ([]Project, error) {
	return all(tx, scanProject, "SELECT "+projectColumns+` FROM projects
		WHERE id IN (SELECT project FROM members WHERE user_id = $1) ORDER BY name, id`, user)
}

// AddProject stores a new project, and reports false if its id is taken.
func (tx *Tx) AddProject(p Project) (bool, error) {
	return tx.execChanged("INSERT INTO projects ("+projectColumns+`)
		VALUES ($1, $2, $3, $4, $5, $6, $7, 0, '') ON CONFLICT DO NOTHING`,
		p.ID, p.Name, p.Units, p.Currency, p.TimeZone, p.Loading, micros(p.Expires))
}

// UpdateProject changes a project's settings, never its ledger's head.
func (tx *Tx) UpdateProject(p Project) error {
	return tx.exec(`UPDATE projects SET name = $2, units = $3, currency = $4, time_zone = $5, loading = $6
		WHERE id = $1`, p.ID, p.Name, p.Units, p.Currency, p.TimeZone, p.Loading)
}

// DeleteProject removes a scratch or half-loaded project with all its records.
func (tx *Tx) DeleteProject(id string) error {
	if err := tx.exec("DELETE FROM credentials WHERE project = $1", id); err != nil {
		return err
	}
	return tx.exec("DELETE FROM projects WHERE id = $1", id)
}
