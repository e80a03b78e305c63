package mail

import (
	"bytes"
	"fmt"
	netmail "net/mail"
	"strings"

	gomail "github.com/wneessen/go-mail"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
)

// Address returns the bare address within text, or refuses what is not exactly
// one e-mail address.
func Address(text string) (string, error) {
	parsed, err := netmail.ParseAddress(strings.TrimSpace(text))
	if err != nil {
		return "", refusal.New(refusal.InvalidInput, "%q is not an e-mail address.", text).
			Then("Give one address, such as name@example.com.")
	}
	return parsed.Address, nil
}

// Compose puts a message in its form for the wire. The sender may be empty.
func (q Queued) Compose(from string) (*gomail.Msg, error) {
	msg := gomail.NewMsg(gomail.WithNoDefaultUserAgent())
	if from != "" {
		if err := msg.From(from); err != nil {
			return nil, fmt.Errorf("%s is not an e-mail address: %w", FromSetting, err)
		}
	}
	if err := msg.To(q.To...); err != nil {
		return nil, err
	}
	msg.Subject(strings.Join(strings.Fields(q.Subject), " "))
	msg.SetMessageIDWithValue(q.ID)
	msg.SetDateWithValue(q.Date)
	msg.SetBodyString(gomail.TypeTextPlain, q.Text)
	for _, file := range q.Attachments {
		if err := msg.AttachReader(file.Name, bytes.NewReader(file.Data)); err != nil {
			return nil, err
		}
	}
	return msg, nil
}

// File returns the message as name.eml, which a mail program opens as a draft
// for the person to send.
func File(c *action.Call, m Message, name string) (action.File, error) {
	draft := Queued{Message: m, ID: messageID(c, m), Date: c.Now.In(c.Location())}
	msg, err := draft.Compose("")
	if err != nil {
		return action.File{}, err
	}
	msg.SetGenHeader("X-Unsent", "1")
	var text bytes.Buffer
	if _, err := msg.WriteTo(&text); err != nil {
		return action.File{}, err
	}
	return action.File{Name: name + ".eml", Type: "message/rfc822", Data: text.Bytes()}, nil
}
