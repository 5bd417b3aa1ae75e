import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";

const backgroundColor = "#faf4ea";

export default defineConfig({
  // Inlined assets would need a looser Content-Security-Policy. public/.keep keeps dist embeddable.
  build: { assetsInlineLimit: 0, modulePreload: { polyfill: false } },
  server: { proxy: { "/api": { target: process.env.LEASH_URL } } },
  plugins: [
    VitePWA({
      strategies: "injectManifest",
      srcDir: "src/worker",
      filename: "sw.ts",
      injectRegister: false,
      injectManifest: { globPatterns: ["**/*.{html,js,css,svg}"], rollupFormat: "iife" },
      manifest: {
        id: "/",
        name: "Idea Leash",
        short_name: "Idea Leash",
        description: "Keeps the route, the ideas and what you heard on a walk.",
        display: "standalone",
        orientation: "portrait",
        background_color: backgroundColor,
        theme_color: backgroundColor,
        icons: [
          { src: "icon.svg", sizes: "any", type: "image/svg+xml" },
          { src: "icon-192.png", sizes: "192x192", type: "image/png" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
        ],
        share_target: {
          action: "/share",
          method: "POST",
          enctype: "multipart/form-data",
          params: {
            title: "title",
            text: "text",
            url: "url",
            files: [
              {
                name: "file",
                // Android labels most track files as plain bytes or XML.
                accept: [
                  ".gpx",
                  ".fit",
                  ".tcx",
                  ".zip",
                  "application/zip",
                  "application/gpx+xml",
                  "application/xml",
                  "application/octet-stream",
                ],
              },
            ],
          },
        },
      },
    }),
  ],
});
