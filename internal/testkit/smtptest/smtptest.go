// Package smtptest runs a real SMTP server on loopback, and keeps what it is sent.
package smtptest

import (
	"bytes"
	"io"
	"mime"
	"mime/quotedprintable"
	"net"
	"net/mail"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/emersion/go-sasl"
	"github.com/emersion/go-smtp"
)

// From is a sender for HOLDPOINT_MAIL_FROM.
const From = "Holdpoint <holdpoint@example.com>"

const user, password = "holdpoint", "secret"

// A Server accepts mail from those who sign in as its URL says.
type Server struct {
	URL string // for HOLDPOINT_SMTP_URL

	mu       sync.Mutex
	received []Mail
	refusals []int
}

// A Mail is one accepted message.
type Mail struct {
	To      []string // the envelope's recipients
	Header  mail.Header
	Subject string
	Text    string // the decoded body, with plain line ends
}

// Start runs a server until the test ends.
func Start(t testing.TB) *Server {
	t.Helper()
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	s := &Server{URL: "smtp://" + user + ":" + password + "@" + listener.Addr().String()}
	server := smtp.NewServer(smtp.BackendFunc(func(*smtp.Conn) (smtp.Session, error) { return &session{server: s}, nil }))
	server.AllowInsecureAuth = true
	go func() { _ = server.Serve(listener) }()
	t.Cleanup(func() {
		_ = server.Close()
		_ = listener.Close()
	})
	return s
}

// Received returns the messages accepted so far.
func (s *Server) Received() []Mail {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.received)
}

// RefuseNext answers the next recipient with an SMTP status, such as 451 or 550.
func (s *Server) RefuseNext(code int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.refusals = append(s.refusals, code)
}

type session struct {
	server   *Server
	signedIn bool
	to       []string
}

func (s *session) AuthMechanisms() []string { return []string{sasl.Plain} }

func (s *session) Auth(string) (sasl.Server, error) {
	return sasl.NewPlainServer(func(_, givenUser, givenPassword string) error {
		if s.signedIn = givenUser == user && givenPassword == password; !s.signedIn {
			return smtp.ErrAuthFailed
		}
		return nil
	}), nil
}

func (s *session) Mail(string, *smtp.MailOptions) error {
	if !s.signedIn {
		return smtp.ErrAuthRequired
	}
	return nil
}

func (s *session) Rcpt(to string, _ *smtp.RcptOptions) error {
	s.server.mu.Lock()
	defer s.server.mu.Unlock()
	if refusals := s.server.refusals; len(refusals) > 0 {
		s.server.refusals = refusals[1:]
		return &smtp.SMTPError{Code: refusals[0], Message: "Not this mailbox"}
	}
	s.to = append(s.to, to)
	return nil
}

func (s *session) Data(r io.Reader) error {
	raw, err := io.ReadAll(r)
	if err != nil {
		return err
	}
	message, err := Parse(raw)
	if err != nil {
		return err
	}
	message.To = s.to
	s.server.mu.Lock()
	defer s.server.mu.Unlock()
	s.server.received = append(s.server.received, message)
	return nil
}

func (s *session) Reset()        { s.to = nil }
func (s *session) Logout() error { return nil }

// Parse reads a message as it is on the wire, or in an .eml file.
func Parse(raw []byte) (Mail, error) {
	message, err := mail.ReadMessage(bytes.NewReader(raw))
	if err != nil {
		return Mail{}, err
	}
	body := message.Body
	if message.Header.Get("Content-Transfer-Encoding") == "quoted-printable" {
		body = quotedprintable.NewReader(body)
	}
	text, err := io.ReadAll(body)
	if err != nil {
		return Mail{}, err
	}
	subject, err := new(mime.WordDecoder).DecodeHeader(message.Header.Get("Subject"))
	return Mail{Header: message.Header, Subject: subject, Text: strings.ReplaceAll(string(text), "\r\n", "\n")}, err
}
