# UNTESTED: no Docker engine has built this. docs/deployment.md says what was checked.
FROM node:22-bookworm-slim AS build
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
RUN npm ci --ignore-scripts
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts

FROM node:22-bookworm-slim
COPY --from=build /app/node_modules /app/node_modules
COPY --from=build /app/package.json /app/LICENSE /app/
COPY --from=build /app/dist /app/dist
COPY --from=build /app/layouts /app/layouts
COPY --from=build /app/experiments/studies /app/experiments/studies
RUN ln -s /app/dist/cli/main.js /usr/local/bin/mtom && install -d -o node -g node -m 700 /var/lib/mtom
USER node
WORKDIR /var/lib/mtom
VOLUME /var/lib/mtom
EXPOSE 2567
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s \
  CMD ["node", "-e", "fetch('http://127.0.0.1:2567/health').then(({ ok }) => process.exit(ok ? 0 : 1))"]
# With no shell or npm in between, SIGTERM reaches the server.
ENTRYPOINT ["node", "/app/dist/cli/main.js"]
CMD ["serve", "--host", "0.0.0.0"]
