# From the repository's root:
#   docker build -f deploy/Dockerfile -t holdpoint .
#   docker run -d --name holdpoint -p 127.0.0.1:8080:8080 -v holdpoint:/home/holdpoint/holdpoint-data holdpoint
#   docker exec holdpoint holdpoint login-link --as admin
FROM golang:1.26 AS build
WORKDIR /src
COPY . .
RUN --mount=type=cache,target=/go/pkg/mod --mount=type=cache,target=/root/.cache/go-build \
    CGO_ENABLED=0 go build -trimpath -o /holdpoint ./cmd/holdpoint && mkdir -p /home/holdpoint/holdpoint-data

FROM gcr.io/distroless/static-debian12:nonroot
COPY --from=build /holdpoint /usr/local/bin/holdpoint
COPY --from=build --chown=nonroot:nonroot /home/holdpoint /home/holdpoint
# Every command finds its default data folder here.
WORKDIR /home/holdpoint
VOLUME /home/holdpoint/holdpoint-data
EXPOSE 8080
ENTRYPOINT ["holdpoint"]
CMD ["serve", "--addr", "0.0.0.0:8080", "--log", "json", "--no-link"]
