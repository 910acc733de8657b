# Build from the repository's root: docker build -f docker/Dockerfile -t markergraph .
FROM golang:1.26.8-bookworm AS build
WORKDIR /src
RUN apt-get update && apt-get install -y --no-install-recommends maven python3-pip
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -ldflags='-s -w' -o /markergraph ./cmd/markergraph && \
	tools/licenses /doc/licenses && tools/wasm-licenses /doc/licenses && cp LICENSE NOTICE /doc

# The image has no Java: give it a server with NEO4J_URI.
FROM alpine:3.22.1
RUN apk add --no-cache tzdata && adduser -D -u 1000 markergraph && install -d -o markergraph /data
COPY --from=build /markergraph /usr/local/bin/markergraph
COPY --from=build /doc /usr/share/doc/markergraph
USER 1000
ENV MARKERGRAPH_DATA=/data XDG_CACHE_HOME=/data/cache
VOLUME /data
ENTRYPOINT ["markergraph"]
CMD ["--help"]
