package mail

import (
	"context"
	"crypto/rand"
	"fmt"
	"time"

	"github.com/holdpoint/holdpoint/internal/site/mail"
)

// CheckSettings finds what is wrong with the owner's settings without sending
// anything. To have none is no fault.
func CheckSettings(setting func(name string) string) error {
	server, from := setting(mail.ServerSetting), setting(mail.FromSetting)
	if server == "" && from == "" {
		return nil
	}
	if _, err := clientFor(server); err != nil {
		return err
	}
	if _, err := mail.Address(from); err != nil {
		return fmt.Errorf("%s must be the sender's e-mail address", mail.FromSetting)
	}
	return nil
}

// SendTrial sends one message at once, past the outbox.
func SendTrial(ctx context.Context, setting func(name string) string, to string) error {
	if _, err := mail.Address(to); err != nil {
		return err
	}
	if err := CheckSettings(setting); err != nil {
		return err
	}
	message := mail.Message{To: []string{to}, Subject: "Holdpoint can send mail", Text: "This message came from holdpoint check-mail.\n"}
	trial := mail.Queued{Message: message, ID: rand.Text() + "@holdpoint.invalid", Date: time.Now()}
	return send(ctx, setting(mail.ServerSetting), setting(mail.FromSetting), trial)
}
