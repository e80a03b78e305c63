package mail

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"net/textproto"
	"net/url"
	"strconv"
	"time"

	gomail "github.com/wneessen/go-mail"

	"github.com/holdpoint/holdpoint/internal/engine/phrase"
	"github.com/holdpoint/holdpoint/internal/site/mail"
)

const timeout = 30 * time.Second

// The error never quotes the setting, which may hold a password.
var errSetting = errors.New(mail.ServerSetting + " must look like smtp://user:password@host:587 or smtps://user:password@host")

func send(ctx context.Context, server, from string, message mail.Queued) error {
	client, err := clientFor(server)
	if err != nil {
		return err
	}
	msg, err := message.Compose(from)
	if err != nil {
		return err
	}
	err = client.DialAndSendWithContext(ctx, msg)
	if msg.IsDelivered() {
		return nil // a connection that breaks after the server's yes changes nothing
	}
	return err
}

// clientFor reads the owner's setting. Mail leaves the machine only under TLS,
// unless the setting ends in ?tls=off.
func clientFor(server string) (*gomail.Client, error) {
	address, err := url.Parse(server)
	if err != nil || address.Hostname() == "" {
		return nil, errSetting
	}
	options := []gomail.Option{gomail.WithTimeout(timeout)}
	usualPort, encrypted := "587", true
	switch {
	case address.Scheme == "smtps":
		usualPort = "465"
		options = append(options, gomail.WithSSL())
	case address.Scheme != "smtp":
		return nil, errSetting
	case address.Query().Get("tls") == "off" || isLoopback(address.Hostname()):
		encrypted = false
		options = append(options, gomail.WithTLSPolicy(gomail.NoTLS))
	default:
		options = append(options, gomail.WithTLSPolicy(gomail.TLSMandatory))
	}
	port, err := strconv.Atoi(cmp.Or(address.Port(), usualPort))
	if err != nil {
		return nil, errSetting
	}
	options = append(options, gomail.WithPort(port))

	if user := address.User.Username(); user != "" {
		method := gomail.SMTPAuthAutoDiscover
		if !encrypted {
			method = gomail.SMTPAuthPlain // which sends a password in the clear to this machine alone
		}
		password, _ := address.User.Password()
		options = append(options, gomail.WithSMTPAuth(method), gomail.WithUsername(user), gomail.WithPassword(password))
	}
	return gomail.NewClient(address.Hostname(), options...)
}

func isLoopback(host string) bool { return host == "localhost" || net.ParseIP(host).IsLoopback() }

// replyCode returns the SMTP status with which the server refused, or 0.
func replyCode(err error) int {
	if refused, ok := errors.AsType[*gomail.SendError](err); ok {
		return refused.ErrorCode()
	}
	if refused, ok := errors.AsType[*textproto.Error](err); ok {
		return refused.Code
	}
	return 0
}

func isPermanent(err error) bool { return errors.Is(err, errSetting) || replyCode(err) >= 500 }

// explain words a failure for the person who waits for the message.
func explain(err error) string {
	if refused, ok := errors.AsType[*gomail.SendError](err); ok && refused.Reason == gomail.ErrSMTPRcptTo {
		return fmt.Sprintf("The mail server did not accept the recipient (SMTP %d).", refused.ErrorCode())
	}
	if refused, ok := errors.AsType[*textproto.Error](err); ok {
		return phrase.Stop(fmt.Sprintf("The mail server answered %d %s", refused.Code, refused.Msg))
	}
	if code := replyCode(err); code != 0 {
		return fmt.Sprintf("The mail server did not accept the message (SMTP %d).", code)
	}
	if _, ok := errors.AsType[*net.OpError](err); ok {
		return "The mail server could not be reached."
	}
	return phrase.Stop("It could not be sent: " + err.Error())
}
