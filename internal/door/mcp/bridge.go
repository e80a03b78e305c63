package mcp

import (
	"context"
	"crypto/rand"
	"fmt"
	"io"
	"net/http"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
)

// A Bridge offers a server's tools and prompts over stdio.
type Bridge struct {
	Endpoint string // the server's /mcp
	Token    string
	Version  string
}

// Run serves one host until its input ends.
func (b Bridge) Run(ctx context.Context, in io.Reader, out io.Writer) error {
	client := sdk.NewClient(&sdk.Implementation{Name: "holdpoint-bridge", Version: b.Version}, nil)
	upstream, err := client.Connect(ctx, &sdk.StreamableClientTransport{
		Endpoint:   b.Endpoint,
		HTTPClient: &http.Client{Transport: credentials{b.Token, rand.Text()}},
	}, nil)
	if err != nil {
		return fmt.Errorf("connect to %s: %w", b.Endpoint, err)
	}
	defer upstream.Close()

	server := newSDKServer(b.Version)
	forward := func(ctx context.Context, req *sdk.CallToolRequest) (*sdk.CallToolResult, error) {
		params := &sdk.CallToolParams{Name: req.Params.Name}
		if len(req.Params.Arguments) > 0 {
			params.Arguments = req.Params.Arguments
		}
		result, err := upstream.CallTool(ctx, params)
		if err != nil {
			return nil, err
		}
		return &sdk.CallToolResult{Content: result.Content, StructuredContent: result.StructuredContent, IsError: result.IsError}, nil
	}
	listed := map[string]bool{}
	for tool, err := range upstream.Tools(ctx, nil) {
		if err != nil {
			return fmt.Errorf("list the tools: %w", err)
		}
		listed[tool.Name] = true
		server.AddTool(tool, forward)
	}
	// The server knows better than the bridge why a tool is not in the list.
	server.AddReceivingMiddleware(divert(func(name string) bool { return !listed[name] }, forward))
	for prompt, err := range upstream.Prompts(ctx, nil) {
		if err != nil {
			return fmt.Errorf("list the prompts: %w", err)
		}
		server.AddPrompt(prompt, func(ctx context.Context, req *sdk.GetPromptRequest) (*sdk.GetPromptResult, error) {
			result, err := upstream.GetPrompt(ctx, &sdk.GetPromptParams{Name: req.Params.Name})
			if err != nil {
				return nil, err
			}
			return &sdk.GetPromptResult{Description: result.Description, Messages: result.Messages}, nil
		})
	}
	return server.Run(ctx, &sdk.IOTransport{Reader: io.NopCloser(in), Writer: unclosed{out}})
}

type credentials struct{ token, connection string }

func (c credentials) RoundTrip(r *http.Request) (*http.Response, error) {
	r = r.Clone(r.Context())
	r.Header.Set("Authorization", "Bearer "+c.token)
	r.Header.Set(connectionHeader, c.connection)
	return http.DefaultTransport.RoundTrip(r)
}

type unclosed struct{ io.Writer }

func (unclosed) Close() error { return nil }
