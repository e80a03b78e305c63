package web

import (
	"encoding/json"
	"fmt"
	"net/http"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
)

const (
	// The heartbeat keeps proxies from closing the stream, and notices expiry.
	heartbeat    = 25 * time.Second
	writeTimeout = 10 * time.Second
)

// events streams a project's live updates, as far as the viewer may see them.
func (s *Server) events(w http.ResponseWriter, r *http.Request, who access.Identity) error {
	project := r.PathValue("project")
	signals, stop := s.runner.Store.Signals().Listen(project)
	defer stop()
	viewer, err := s.runner.Admit(r.Context(), who, project)
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("X-Accel-Buffering", "no")
	ticker := time.NewTicker(heartbeat)
	defer ticker.Stop()

	for open := send(w, ": open"); open; {
		var update action.Update
		select {
		case signal := <-signals:
			update = action.UpdateFrom(signal)
		case <-ticker.C:
		case <-r.Context().Done():
			return nil
		case <-s.life.Done():
			return nil
		}
		// Roles and credentials are no items, so a change to them names none.
		if update.Type != action.Traced && len(update.Items) == 0 {
			if viewer, err = s.runner.Admit(r.Context(), who, project); err != nil {
				break
			}
		}
		open = relay(w, update, viewer)
	}
	return nil
}

func relay(w http.ResponseWriter, update action.Update, viewer access.Actor) bool {
	if update.Type == "" {
		return send(w, ": alive")
	}
	seen, visible := update.SeenBy(viewer)
	if !visible {
		return true
	}
	text, err := json.Marshal(seen)
	return err == nil && send(w, "data: "+string(text))
}

// send reports whether the viewer is still there.
func send(w http.ResponseWriter, event string) bool {
	stream := http.NewResponseController(w)
	if stream.SetWriteDeadline(time.Now().Add(writeTimeout)) != nil {
		return false
	}
	_, err := fmt.Fprint(w, event, "\n\n")
	return err == nil && stream.Flush() == nil && stream.SetWriteDeadline(time.Time{}) == nil
}
