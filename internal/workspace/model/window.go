package model

// Window is the part of an input that walks a list which is worked out afresh.
type Window struct {
	Limit int `json:"limit,omitempty" minimum:"1" maximum:"2000" default:"8" doc:"How many to return."`
	Skip  int `json:"skip,omitempty" alias:"offset" minimum:"0" doc:"How many to pass over first."`
}

func within[T any](w Window, all []T) []T {
	rest := all[min(w.Skip, len(all)):]
	return rest[:min(w.Limit, len(rest))]
}
