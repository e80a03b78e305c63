package web

import (
	"context"
	"net/http"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/access"
)

const (
	// The heartbeat keeps proxies from closing the stream, and notices expiry.
	heartbeat    = 25 * time.Second
	writeTimeout = 10 * time.Second
)

// events streams a project's live updates, as far as the viewer may see them.
func (s *Server) events(w http.ResponseWriter, r *http.Request, who access.Identity) error {
	project := r.PathValue("project")
	coming, leave := s.feeds.join(project)
	defer leave()
	viewer, err := s.runner.Admit(r.Context(), who, project)
	if err != nil {
		return err
	}
	s.metrics.viewers.Inc()
	defer s.metrics.viewers.Dec()
	ctx, cancel := context.WithCancel(r.Context())
	defer cancel()
	defer context.AfterFunc(s.life, cancel)()
	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("X-Accel-Buffering", "no")
	ticker := time.NewTicker(heartbeat)
	defer ticker.Stop()

	for open := send(w, []byte(": open\n\n")); open; {
		var news *round
		select {
		case <-coming.ready:
			news, coming = coming, coming.next
		case <-ticker.C:
		case <-ctx.Done():
			return nil
		}
		if news == nil || news.recheck {
			if viewer, err = s.runner.Admit(ctx, who, project); err != nil {
				break
			}
		}
		if news == nil {
			open = send(w, []byte(": alive\n\n"))
		} else if text := news.textFor(viewer); len(text) > 0 {
			open = send(w, text)
		}
	}
	return nil
}

// send reports whether the viewer is still there.
func send(w http.ResponseWriter, events []byte) bool {
	stream := http.NewResponseController(w)
	if stream.SetWriteDeadline(time.Now().Add(writeTimeout)) != nil {
		return false
	}
	_, err := w.Write(events)
	return err == nil && stream.Flush() == nil && stream.SetWriteDeadline(time.Time{}) == nil
}
