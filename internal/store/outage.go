package store

import (
	"database/sql/driver"
	"errors"
	"io"
	"net"
	"strings"

	"github.com/jackc/pgx/v5/pgconn"
	modernc "modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"
)

var errUnreachable = errors.New("out of reach")

// Outage says, for a user, why err is a passing fault of the storage and not of
// Holdpoint. It returns "" for any other error.
func Outage(err error) string {
	const (
		full = "The server's disk is full."
		lost = "The server cannot reach its storage."
	)
	if failure, ok := errors.AsType[*modernc.Error](err); ok {
		const primaryCode = 0xff
		switch failure.Code() & primaryCode {
		case codes.SQLITE_FULL:
			return full
		case codes.SQLITE_IOERR, codes.SQLITE_CANTOPEN, codes.SQLITE_BUSY:
			return lost
		}
	}
	if failure, ok := errors.AsType[*pgconn.PgError](err); ok {
		// Class 08 is a broken connection, and 57P a server that is stopping or starting.
		switch code := failure.Code; {
		case code == "53100":
			return full
		case strings.HasPrefix(code, "08"), strings.HasPrefix(code, "57P"):
			return lost
		}
	}
	_, refused := errors.AsType[*pgconn.ConnectError](err)
	_, broken := errors.AsType[*net.OpError](err)
	if refused || broken || errors.Is(err, errUnreachable) || errors.Is(err, driver.ErrBadConn) ||
		errors.Is(err, pgconn.ErrConnClosed) || errors.Is(err, io.ErrUnexpectedEOF) {
		return lost
	}
	return ""
}
