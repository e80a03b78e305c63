// Package mail is how a workspace sends e-mail without reaching outside the
// server itself. It queues a message within its call; the mail connector sends
// it once that call has committed, and reports Delivered or Failed.
package mail

import (
	"crypto/sha256"
	"fmt"
	"net/url"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
)

// The settings with which a server's owner turns mail on.
const (
	ServerSetting = "HOLDPOINT_SMTP_URL"
	FromSetting   = "HOLDPOINT_MAIL_FROM"
)

// A Message is one e-mail in plain text.
type Message struct {
	// Origin is the item that it is about, if any. Key tells apart the messages
	// of one origin: with the same key and content, only the first is sent.
	Origin item.Ref `json:"origin,omitzero"`
	Key    string   `json:"key"`

	To          []string     `json:"to"` // each "a@example.com" or "Name <a@example.com>"
	Subject     string       `json:"subject"`
	Text        string       `json:"text"`
	Attachments []Attachment `json:"attachments,omitempty"`
}

// An Attachment is a small file sent with a message.
type Attachment struct {
	Name string `json:"name"`
	Data []byte `json:"data"`
}

// Queued is the event that a message is to be sent. Emit it with Queue.
type Queued struct {
	Message
	// ID is its Message-ID, the same on every attempt, so that a mailbox can
	// drop a repeat.
	ID   string    `json:"id"`
	Date time.Time `json:"date"`
}

// Delivered is the event that the mail server has accepted a message.
type Delivered struct {
	Origin item.Ref
	Key    string
}

// Failed is the event that an attempt to send a message has failed.
type Failed struct {
	Origin item.Ref
	Key    string
	Why    string
	// Final is set if it will not be tried again.
	Final bool
}

// Configured reports whether mail can leave this project.
func Configured(c *action.Call) bool {
	return c.Setting(ServerSetting) != "" && c.Setting(FromSetting) != ""
}

// Queue has the message sent if the call commits. It refuses a bad address, and
// a server that is not Configured.
func Queue(c *action.Call, m Message) error {
	if !Configured(c) {
		return refusal.New(refusal.SourceUnavailable, "This server cannot send mail.").
			Then("Its owner can set %s and %s.", ServerSetting, FromSetting)
	}
	if len(m.To) == 0 {
		return refusal.New(refusal.InvalidInput, "The message is addressed to nobody.").Then("Give an e-mail address.")
	}
	for _, to := range m.To {
		if _, err := Address(to); err != nil {
			return err
		}
	}
	return action.Emit(c, Queued{Message: m, ID: messageID(c, m), Date: c.Now.In(c.Location())})
}

func messageID(c *action.Call, m Message) string {
	host := "holdpoint.invalid"
	if public, err := url.Parse(c.PublicURL()); err == nil && public.Hostname() != "" {
		host = public.Hostname()
	}
	sum := sha256.Sum256(fmt.Appendf(nil, "%q %q %q %q %q %q", c.Project.ID, m.Origin, m.Key, m.To, m.Subject, m.Text))
	return fmt.Sprintf("%x@%s", sum[:16], host)
}
