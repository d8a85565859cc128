FROM --platform=$BUILDPLATFORM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG TARGETOS TARGETARCH
RUN CGO_ENABLED=0 GOOS=$TARGETOS GOARCH=$TARGETARCH go build -trimpath -ldflags "-s -w" -o /out/tuppence ./cmd/tuppence \
    && install -d -m 0700 /out/data/tuppence

FROM gcr.io/distroless/static-debian12:nonroot
COPY --from=build /out/tuppence /usr/local/bin/tuppence
COPY --from=build --chown=65532:65532 /out/data /data
# The database and its backups go in /data/tuppence.
ENV XDG_DATA_HOME=/data
# The compiled PDF engine is kept in /data/cache, so that it outlasts the container.
ENV XDG_CACHE_HOME=/data/cache
USER 65532:65532
WORKDIR /data/tuppence
VOLUME /data
ENTRYPOINT ["/usr/local/bin/tuppence"]
CMD ["serve"]
