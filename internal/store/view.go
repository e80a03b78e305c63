package store

import "time"

// A View is what one browser tab, or one agent outside the browser, has open.
type View struct {
	ID, User string
	Tab      bool
	State    []byte
	Updated  time.Time
}

const selectViews = "SELECT id, user_id, tab, state, updated_at FROM views WHERE project = $1"

func scanView(row scanner) (View, error) {
	var v View
	err := row.Scan(&v.ID, &v.User, &v.Tab, &v.State, instant{&v.Updated})
	return v, err
}

// View returns one view.
func (tx *Tx) View(project, id string) (View, error) {
	return one(tx, scanView, selectViews+" AND id = $2", project, id)
}

// LatestTab returns the browser tab that a user touched last.
func (tx *Tx) LatestTab(project, user string) (View, error) {
	return one(tx, scanView, selectViews+" AND user_id = $2 AND tab ORDER BY updated_at DESC LIMIT 1", project, user)
}

// PutView stores a view.
func (tx *Tx) PutView(project string, v View) error {
	return tx.exec(`INSERT INTO views (project, id, user_id, tab, state, updated_at) VALUES ($1, $2, $3, $4, $5, $6)
		ON CONFLICT (project, id) DO UPDATE SET state = $5, updated_at = $6`,
		project, v.ID, v.User, v.Tab, string(v.State), micros(v.Updated))
}
