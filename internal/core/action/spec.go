package action

import (
	"cmp"
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/access"
)

// An Effect is the most that an action does. Its annotations follow from it,
// and a call that does more fails.
type Effect int

// The effects, from the lightest.
const (
	// Reads changes nothing that a person sees but the recorder.
	Reads Effect = iota
	// Shows changes only what the caller's page has open or selected.
	Shows
	// Adds writes without quoting a version: a new record, or a step bound by a digest.
	Adds
	// Edits changes an item, and quotes expected_version if it is defined with On.
	Edits
	// Replaces is Edits that overwrites or throws away what was there.
	Replaces
)

// EveryPage, in Spec.Pages, makes an action a tool everywhere.
const EveryPage = "*"

// A Spec declares an action.
type Spec struct {
	Name        string // at most 30 characters
	Title       string // made from the name if empty
	Description string // at most 500 characters, and never users' text
	Effect      Effect

	// Person keeps the action for a signed-in person. It is no tool.
	Person bool
	// Roles may call it. If empty: everyone for Reads and Shows, else access.Staff.
	Roles []access.Role
	// When gives the reason that the action is not valid now, or "".
	When func(*Call) string

	// Pages are where it is a tool. If empty: the module's pages, and of those,
	// for an action defined with On, the ones that open its kind.
	Pages  []string
	Region string
	// Unlisted actions serve the page alone and are in no list of tools.
	Unlisted bool
	// Global actions need no project. They can use no items.
	Global bool

	// Asks adds the wait_seconds argument, for an action that may ask the person.
	Asks bool
	// VersionOptional is for an edit that has a mode in which it only reads.
	VersionOptional bool
	// Teach is reference text, sent with a connection's first reply from it.
	Teach string

	// Trusted promises that no typed or imported text can come back.
	Trusted bool
	// Confidential hides its input in the recorder from all but caller and managers.
	Confidential bool
	// Secret keeps its input and result out of the database altogether.
	Secret bool
}

// Label returns the action's title.
func (s Spec) Label() string {
	words := strings.ReplaceAll(s.Name, "_", " ")
	return cmp.Or(s.Title, strings.ToUpper(words[:1])+words[1:])
}

// Actor returns who may call the action, as the contract spells it.
func (s Spec) Actor() string {
	if s.Person {
		return "person"
	}
	return "agent"
}

// IsTool reports whether agents are offered the action.
func (s Spec) IsTool() bool { return !s.Person && !s.Unlisted }

// AllowedRoles returns the roles that may call the action, besides managers.
func (s Spec) AllowedRoles() []access.Role {
	switch {
	case len(s.Roles) > 0:
		return s.Roles
	case s.Effect <= Shows || s.Global:
		return access.Everyone
	default:
		return access.Staff
	}
}

// Allows reports whether members in the role may call the action.
func (s Spec) Allows(role access.Role) bool { return role.Among(s.AllowedRoles()...) }

// Annotations are the hints that WebMCP and MCP hosts read.
type Annotations struct {
	ReadOnly         bool `json:"readOnlyHint"`
	Destructive      bool `json:"destructiveHint"`
	Consequential    bool `json:"consequentialHint"`
	UntrustedContent bool `json:"untrustedContentHint"`
}

// Annotations derives the hints from what the action is held to.
func (s Spec) Annotations() Annotations {
	return Annotations{
		ReadOnly:         s.Effect == Reads,
		Destructive:      s.Effect == Replaces,
		Consequential:    s.Effect == Replaces,
		UntrustedContent: !s.Trusted,
	}
}
