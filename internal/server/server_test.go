package server

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

type worker struct {
	failure error
	stopped chan struct{}
}

func (w worker) Check(context.Context) error { return w.failure }

func (w worker) Run(ctx context.Context) error {
	if w.failure == nil {
		<-ctx.Done()
		close(w.stopped)
	}
	return w.failure
}

var quiet = slog.New(slog.DiscardHandler)

func listen(t *testing.T) net.Listener {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	return listener
}

func TestARequestUnderWayOutlivesTheStop(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	listener, w, done := listen(t), worker{stopped: make(chan struct{})}, make(chan error)
	site := http.HandlerFunc(func(out http.ResponseWriter, r *http.Request) {
		stop()
		<-w.stopped
		if r.Context().Err() == nil {
			_, _ = io.WriteString(out, "stored")
		}
	})
	go func() { done <- Server{site, w, quiet}.Serve(ctx, listener) }()
	response, err := http.Get("http://" + listener.Addr().String())
	if err != nil {
		t.Fatal(err)
	}
	body, err := io.ReadAll(response.Body)
	if err := errors.Join(err, response.Body.Close(), <-done); err != nil || string(body) != "stored" {
		t.Errorf("got %q, %v", body, err)
	}
}

func TestAWorkerThatFailsStopsTheServer(t *testing.T) {
	failure := errors.New("no queue")
	if err := (Server{http.NotFoundHandler(), worker{failure: failure}, quiet}).Serve(t.Context(), listen(t)); !errors.Is(err, failure) {
		t.Errorf("got %v", err)
	}
}

func TestHealthFollowsTheWorkerAndKeepsItsReasons(t *testing.T) {
	for want, w := range map[int]worker{200: {}, 503: {failure: errors.New("db.internal is down")}} {
		got := httptest.NewRecorder()
		Server{http.NotFoundHandler(), w, quiet}.ServeHTTP(got, httptest.NewRequest("GET", HealthPath, nil))
		if got.Code != want || strings.Contains(got.Body.String(), "db.internal") {
			t.Errorf("got %d %q, want %d", got.Code, got.Body, want)
		}
	}
}
