package action

// An Opener is a module part that reads what a link carries for somebody with
// no account. It gets no Call, so it can neither see a project nor store anything.
type Opener struct {
	Name string // it answers at POST /api/v1/open/{Name}
	Open func(fragment string) (any, error)
}
