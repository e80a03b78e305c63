package connection

import (
	"cmp"
	"crypto/sha256"
	"encoding/base32"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/holdpoint/holdpoint/internal/connector/remote"
	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/approval"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/site/models"
	"github.com/holdpoint/holdpoint/internal/site/schedules"
	"github.com/holdpoint/holdpoint/internal/site/works"
)

const decisionKind = "decision"

// An operation is what a person approves: the content, and the items that it rests on.
type operation struct {
	remote.Content
	Topic    string `json:"topic,omitempty"`
	Change   string `json:"change,omitempty"`
	Decision string `json:"decision,omitempty"`
	Raised   raised `json:"raised,omitzero"`
}

// raised is an RFI of the Lookahead's.
type raised struct {
	Number  string `json:"number"`
	Package string `json:"package"`
}

var nouns = map[string]string{
	remote.RFI: "a draft RFI", remote.ChangeEvent: "a change event", remote.Issue: "an issue",
	remote.Comment: "a comment", remote.Topic: "a topic", remote.Forecast: "a forecast change",
}

var vendorWrites = approval.Define(Module, approval.Kind[operation]{
	Name: "vendor_write", Approvers: []access.Role{access.Superintendent, access.Engineer}, ApplyOnApproval: true,
	Watches:  append(schedules.Watches(), models.Topics.Name, decisionKind),
	Evidence: evidence,
	Apply:    enqueue,
})

type proposeInput struct {
	Kind     string `json:"kind" enum:"rfi,change_event,issue,comment,topic,forecast"`
	Title    string `json:"title,omitempty" alias:"subject" maxLength:"250" doc:"For an RFI, a change event or an issue."`
	Text     string `json:"text,omitempty" alias:"question,description,body" maxLength:"9000" doc:"The question, description or comment."`
	Topic    string `json:"topic,omitempty" maxLength:"200" doc:"The topic to send to a BCF server, or the ACC issue's topic to comment on, such as TOP-001."`
	Change   string `json:"change,omitempty" maxLength:"200" doc:"The approved forecast change to send to P6, such as FC-001."`
	Decision string `json:"decision,omitempty" maxLength:"200" doc:"The decision that it follows from, if any."`
	Reason   string `json:"reason,omitempty" maxLength:"1000"`
}

func init() {
	action.On(Module, Connections, action.Spec{
		Name: "propose_vendor_write",
		Description: "Propose a write to a connected system: an RFI or a change event to Procore, an issue or a comment to ACC, a topic to a " +
			"BCF server, or an approved forecast change to P6. Nothing is sent until a person approves it. list_connections shows how it went.",
		Effect: action.Adds, Pages: toolPages,
	}, whileWritable, propose)
	action.Subscribe(Module, offerRFI)
}

func whileWritable(c *action.Call, it *record) string {
	if !it.Body.Writes {
		return cmp.Or(whileConnected(c, it), it.ID+" only reads. A manager can allow writes in its settings.")
	}
	return whileConnected(c, it)
}

func propose(c *action.Call, it *record, in proposeInput) (approval.Ticket, error) {
	vendor := it.Body.vendor()
	if !slices.Contains(vendor.Writes, in.Kind) {
		return approval.Ticket{}, refusal.New(refusal.InvalidInput, "kind: %s takes %s.", vendor.Name, strings.Join(vendor.Writes, " or "))
	}
	op := operation{Content: remote.Content{Kind: in.Kind, Title: strings.TrimSpace(in.Title), Text: strings.TrimSpace(in.Text)}, Decision: in.Decision}
	var changes []approval.Change
	var err error
	switch in.Kind {
	case remote.Topic:
		changes, err = draftTopic(c, it, &op, in.Topic)
	case remote.Comment:
		changes, err = draftComment(c, it, &op, in.Topic)
	case remote.Forecast:
		changes, err = draftForecast(c, it, &op, in.Change)
	default:
		changes, err = draftText(op)
	}
	if err != nil {
		return approval.Ticket{}, err
	}
	return vendorWrites.Propose(c, approval.Draft[operation]{Subject: it.Ref, Operation: op, Title: op.label(vendor), Reason: in.Reason, Changes: changes})
}

func (op operation) label(vendor remote.Vendor) string {
	return fmt.Sprintf("Send %s to %s: %s", nouns[op.Kind], vendor.Name, op.Title)
}

func draftText(op operation) ([]approval.Change, error) {
	// Autodesk takes 100 and 1,000 characters, and our key goes in the title.
	const issueTitle, issueText = 80, 1000
	switch {
	case op.Title == "" || op.Text == "":
		return nil, refusal.New(refusal.InvalidInput, "Give a title and a text for %s.", nouns[op.Kind])
	case op.Kind == remote.Issue && (utf8.RuneCountInString(op.Title) > issueTitle || utf8.RuneCountInString(op.Text) > issueText):
		return nil, refusal.New(refusal.InvalidInput, "An issue's title has at most %d characters, and its text %d.", issueTitle, issueText)
	}
	return []approval.Change{{What: "Title", To: op.Title}, {What: "Text", To: op.Text}}, nil
}

// offerRFI proposes that an RFI raised in the Lookahead goes on to the system that keeps RFIs.
func offerRFI(c *action.Call, rfi works.RFIRaised) error {
	all, err := Connections.List(c, inUse)
	for _, it := range all {
		if vendor := it.Body.vendor(); it.Body.Writes && slices.Contains(vendor.Writes, remote.RFI) {
			op := operation{Content: remote.Content{Kind: remote.RFI, Title: rfi.Subject, Text: rfi.Question}, Raised: raised{rfi.Number, rfi.Package}}
			_, err = vendorWrites.Propose(c, approval.Draft[operation]{
				Subject: it.Ref, Operation: op, Title: op.label(vendor), Reason: rfi.Number + " was raised in the Lookahead.",
				Changes: []approval.Change{{What: "Title", To: op.Title}, {What: "Text", To: op.Text}},
			})
			return err
		}
	}
	return err
}

func evidence(c *action.Call, subject item.Ref, op operation) ([]approval.Fact, error) {
	it, err := Connections.Get(c, subject.ID)
	if err != nil {
		return nil, err
	}
	if why := whileWritable(c, it); why != "" {
		return nil, refusal.New(refusal.PreconditionFailed, "%s", why)
	}
	facts := []approval.Fact{{Name: "Destination", Value: it.Body.Header().Title + ", at " + it.Body.Settings.Address}}
	if op.Decision != "" {
		decision, found, err := c.Items().Summary(item.Ref{Kind: decisionKind, ID: op.Decision})
		if err != nil || !found {
			return nil, cmp.Or[error](err, refusal.New(refusal.NotFound, "There is no decision %.60q.", op.Decision))
		}
		facts = append(facts, approval.Fact{Name: decision.ID, Value: decision.Title + ", " + decision.Status})
	}
	if op.Topic != "" {
		topic, err := models.Topics.Get(c, op.Topic)
		if err != nil {
			return nil, err
		}
		facts = append(facts, approval.Fact{Name: topic.ID, Value: fmt.Sprintf("%s, version %d", topic.Body.BCF.Status, topic.Version)})
	}
	if op.Change != "" {
		change, schedule, err := forecastChange(c, op.Change)
		if err != nil {
			return nil, err
		}
		facts = append(facts, approval.Fact{Name: change.ID, Value: "In force on " + schedule.Update.ID})
	}
	return facts, nil
}

// enqueue stores the intent and its key in the approval's own transaction.
func enqueue(c *action.Call, p *item.Item[approval.Proposal], op operation) (approval.Outcome, error) {
	write := VendorWrite{operation: op, Connection: p.Body.Subject.ID, Proposal: p.ID, Label: p.Body.Title, State: queued}
	// The ledger's head tells apart installations that share a vendor's project.
	sum := sha256.Sum256([]byte(c.Project.Head + p.ID + p.Body.Digest))
	write.Key = "HP" + base32.StdEncoding.EncodeToString(sum[:])[:12]
	if op.Kind == remote.Topic {
		topic, err := models.Topics.Get(c, op.Topic)
		if err != nil {
			return approval.Outcome{}, err
		}
		write.TopicVersion = topic.Version
	}
	it, err := Writes.Create(c, write)
	if err != nil {
		return approval.Outcome{}, err
	}
	outcome := approval.Outcome{Summary: fmt.Sprintf("Queued as %s, under the key %s.", it.ID, write.Key), Made: []item.Ref{it.Ref}}
	return outcome, sendJob.Enqueue(c, write.Connection)
}
