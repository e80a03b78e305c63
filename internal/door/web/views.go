package web

import (
	"net/http"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/store"
)

// place is where a tab is, in the terms of its address.
type place struct {
	Page      string            `json:"page"`
	Item      string            `json:"item"`
	Selection map[string]string `json:"selection"`
}

type viewReply struct {
	place
	PageID string        `json:"page_id"`
	Tools  []action.Tool `json:"tools"` // valid now
	Fixed  []action.Tool `json:"fixed"` // every tool that the role may ever use here
}

// openView gives a browser tab its identity, and its tools a token of their own.
func (s *Server) openView(w http.ResponseWriter, r *http.Request, who access.Identity) error {
	project := r.PathValue("project")
	if _, err := s.runner.Admit(r.Context(), who, project); err != nil {
		return err
	}
	now := s.runner.Clock()
	grant := access.Grant{Kind: access.PageToken, User: who.User, Project: project, Label: "WebMCP", Parent: who.Credential}
	credential, secret := grant.New(now)
	err := s.runner.Store.Write(r.Context(), project, func(tx *store.Tx) error {
		if err := tx.AddCredential(credential); err != nil {
			return err
		}
		return tx.PutView(project, store.View{ID: credential.ID, User: who.User, Tab: true, State: []byte("{}"), Updated: now})
	})
	if err != nil {
		return err
	}
	writeJSON(w, http.StatusOK, map[string]string{"view": credential.ID, "token": secret})
	return nil
}

func (s *Server) readView(w http.ResponseWriter, r *http.Request, who access.Identity) error {
	return s.withView(w, r, who, (*action.Call).View)
}

func (s *Server) moveView(w http.ResponseWriter, r *http.Request, who access.Identity) error {
	var to place
	if err := readJSON(w, r, &to); err != nil {
		return err
	}
	return s.withView(w, r, who, func(c *action.Call) (action.View, error) {
		view, _, err := c.Locate(to.Page, to.Item)
		if err != nil {
			return view, err
		}
		view.Selection = to.Selection
		return view, c.Show(view)
	})
}

func (s *Server) withView(w http.ResponseWriter, r *http.Request, who access.Identity, get func(*action.Call) (action.View, error)) error {
	who.Tab = r.PathValue("view")
	var reply viewReply
	err := s.runner.Do(r.Context(), action.Request{Who: who, Project: r.PathValue("project"), Action: "view"}, func(c *action.Call) error {
		view, err := get(c)
		if err != nil {
			return err
		}
		reply, err = describeView(c, view)
		return err
	})
	if err != nil {
		return err
	}
	writeJSON(w, http.StatusOK, reply)
	return nil
}

func describeView(c *action.Call, view action.View) (viewReply, error) {
	page, _ := c.Catalog().Page(view.Page)
	reply := viewReply{place: place{page.Path, view.Item.ID, view.Selection}, PageID: page.ID}
	for _, a := range c.Catalog().OnPage(page.ID) {
		if !a.IsTool() || !a.Allows(c.Actor.Role) {
			continue
		}
		tool, err := a.Tool()
		if err != nil {
			return reply, err
		}
		reply.Fixed = append(reply.Fixed, tool)
		whyNot, err := c.Standing(a, view.Item)
		if err != nil {
			return reply, err
		}
		if whyNot == "" {
			reply.Tools = append(reply.Tools, tool)
		}
	}
	return reply, nil
}
