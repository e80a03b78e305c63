package decision

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/site/contracts"
	"github.com/holdpoint/holdpoint/internal/store"
)

var comments = item.Kind[Comment]{Name: "comment", Prefix: "CMT"}

// The statuses of a comment. One that asks for changes blocks approval.
const (
	commentOpen     = "open"
	commentBlocking = "changes_requested"
	commentResolved = "resolved"
)

// A Comment is a reviewer's words on a decision, or on a place in its plan.
type Comment struct {
	Decision string      `json:"decision"`
	Text     string      `json:"text"`
	At       *[2]float64 `json:"at,omitempty"`
	Mentions []string    `json:"mentions,omitempty"`
	Status   string      `json:"status" enum:"open,changes_requested,resolved"`
	// Readers are few by default, because people write figures in comments.
	Readers access.Audience `json:"readers,omitzero"`
}

// Header files a comment under its decision.
func (m Comment) Header() item.Header {
	return item.Header{Title: "Comment on " + m.Decision, Status: m.Status, Parent: m.Decision, Audience: m.Readers}
}

func init() {
	action.On(Module, decisions, action.Spec{
		Name: "comment_on_decision",
		Description: "Comment on a decision, or on a place in its plan. Write @user to put it in that member's inbox. " +
			"A subcontractor reads only the comments that its own people write or are mentioned in.",
		Effect:       action.Adds,
		Roles:        access.Contributors,
		Region:       approvalRegion,
		Confidential: true,
	}, nil, comment)
	action.On(Module, decisions, action.Spec{
		Name:         "request_decision_changes",
		Description:  "Send a decision back to its preparer with a comment. It cannot be approved until that comment is resolved.",
		Effect:       action.Adds,
		Person:       true,
		Roles:        access.Contributors,
		Region:       approvalRegion,
		Confidential: true,
	}, during(OptionSelected, ImpactSimulated, ReadyForApproval), requestChanges)
	action.On(Module, comments, action.Spec{
		Name:        "resolve_comment",
		Description: "Mark a comment as dealt with. A request for changes is resolved by its author or a manager.",
		Effect:      action.Adds,
		Person:      true,
		Roles:       access.Contributors,
		Pages:       []string{pageID},
		Region:      approvalRegion,
	}, nil, resolveComment)
	Module.Provide(action.Inbox(mentions))
}

type commentInput struct {
	Text     string      `json:"text" minLength:"1" maxLength:"2000"`
	At       *[2]float64 `json:"at,omitempty" unit:"m" doc:"[x, y] on the plan."`
	Internal bool        `json:"internal,omitempty" doc:"For the contractor's managers and superintendents alone."`
}

// A CommentView is a comment with its author.
type CommentView struct {
	ID       string        `json:"id"`
	By       access.Author `json:"by"`
	Written  time.Time     `json:"written"`
	Text     string        `json:"text"`
	At       *[2]float64   `json:"at,omitempty"`
	Status   string        `json:"status" enum:"open,changes_requested,resolved"`
	Internal bool          `json:"internal,omitempty"`
	Shared   []string      `json:"shared_with,omitempty" doc:"The subcontractors that can read it."`
}

func commentViewOf(m *item.Item[Comment]) CommentView {
	b := m.Body
	return CommentView{m.ID, m.Author, m.Created, b.Text, b.At, b.Status, len(b.Readers.Roles) > 0, b.Readers.Companies}
}

func comment(c *action.Call, d *record, in commentInput) (CommentView, error) {
	return addComment(c, d, in, commentOpen)
}

func addComment(c *action.Call, d *record, in commentInput, status string) (CommentView, error) {
	body := Comment{Decision: d.ID, Text: in.Text, At: in.At, Status: status}
	if in.Internal {
		if !contracts.KeepsBooks(c.Actor) {
			return CommentView{}, refusal.New(refusal.Forbidden, "Only the contractor's managers and superintendents write internal comments.")
		}
		body.Readers.Roles = contracts.Bookkeepers
	}
	if c.Actor.Role == access.Subcontractor {
		body.Readers.Companies = []string{c.Actor.Company}
	}
	members, err := c.Members()
	if err != nil {
		return CommentView{}, err
	}
	for _, member := range members {
		if !mentioned(in.Text, member.User) {
			continue
		}
		reader := actorOf(member)
		if reader.Role == access.Subcontractor && !in.Internal && !slices.Contains(body.Readers.Companies, member.Company) {
			body.Readers.Companies = append(body.Readers.Companies, member.Company)
		}
		if !d.Body.Header().Audience.Admits(reader) || !body.Readers.Admits(reader) {
			return CommentView{}, refusal.New(refusal.InvalidInput, "%s could not read this comment, so cannot be mentioned in it.", member.Name)
		}
		body.Mentions = append(body.Mentions, member.User)
	}
	made, err := comments.Create(c, body)
	if err != nil {
		return CommentView{}, err
	}
	return commentViewOf(made), nil
}

func actorOf(member store.Member) access.Actor {
	return access.Actor{Identity: access.Identity{User: member.User}, Role: access.Role(member.Role), Company: member.Company}
}

// mentioned reports whether the text has @user as a word of its own.
func mentioned(text, user string) bool {
	return slices.ContainsFunc(strings.Fields(text), func(word string) bool {
		return strings.EqualFold(strings.TrimSuffix(strings.Trim(word, `.,;:!?()"`), "'s"), "@"+user)
	})
}

func requestChanges(c *action.Call, d *record, in commentInput) (CommentView, error) {
	made, err := addComment(c, d, in, commentBlocking)
	if err != nil {
		return made, err
	}
	why := c.Actor.Name + " asked for changes, in " + made.ID + "."
	if err := endProposal(c, d, why); err != nil {
		return made, err
	}
	d.Body.Setback = why
	d.Save()
	return made, nil
}

func resolveComment(c *action.Call, m *item.Item[Comment], _ action.None) (CommentView, error) {
	inCharge := m.Author.User == c.Actor.User || c.Actor.Role == access.Manager
	addressed := m.Body.Status == commentOpen && slices.Contains(m.Body.Mentions, c.Actor.User)
	if !inCharge && !addressed {
		return CommentView{}, refusal.New(refusal.Forbidden, "%s is for %s or a manager to resolve.", m.ID, m.Author.Name)
	}
	m.Body.Status = commentResolved
	m.Save()
	return commentViewOf(m), nil
}

// mentions lists the open comments that name the caller, and for a manager every request for changes.
func mentions(c *action.Call) ([]action.Need, error) {
	open, err := comments.List(c, item.Query{Statuses: []string{commentOpen, commentBlocking}})
	if err != nil {
		return nil, err
	}
	var waiting []action.Need
	for _, m := range open {
		need := action.Need{Kind: comments.Name, ID: m.ID, Since: m.Created}
		switch {
		case m.Body.Status == commentBlocking && c.Actor.Role == access.Manager && m.Author.User != c.Actor.User:
			need.Text = fmt.Sprintf("%s asked for changes to %s", m.Author, m.Body.Decision)
		case slices.Contains(m.Body.Mentions, c.Actor.User):
			need.Text = fmt.Sprintf("%s mentioned you on %s", m.Author, m.Body.Decision)
		default:
			continue
		}
		if need.Link, err = c.Link(decisions.Ref(m.Body.Decision)); err != nil {
			return nil, err
		}
		waiting = append(waiting, need)
	}
	return waiting, nil
}
