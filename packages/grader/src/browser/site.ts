import type { CDPSession } from "playwright-core";

export interface SiteRequest {
  url: string;
  method: string;
  headers: Record<string, string>;
  body?: string;
  /** Whether it asks for a whole page, and not for a part of one. */
  isPage: boolean;
}

export interface SiteResponse {
  status: number;
  headers: [name: string, value: string][];
  body: Uint8Array;
}

/** All that a page can reach. A request that gets no response fails as if offline. */
export type Site = (request: SiteRequest) => Promise<SiteResponse | undefined>;

/** Playwright's own routing is not used: it lets a redirect's target go to the network. */
export async function answerRequests(session: CDPSession, site: Site): Promise<void> {
  session.on("Fetch.requestPaused", async ({ requestId, request, resourceType }) => {
    const { url, method, headers, postData: body } = request;
    try {
      const response = await site({
        url,
        method,
        headers,
        body,
        isPage: resourceType === "Document",
      });
      if (!response) throw new Error("refused");
      await session.send("Fetch.fulfillRequest", {
        requestId,
        responseCode: response.status,
        responsePhrase: String(response.status),
        responseHeaders: response.headers.map(([name, value]) => ({ name, value })),
        body: Buffer.from(response.body).toString("base64"),
      });
    } catch {
      // If this fails too, the page has gone and waits for nothing.
      await session
        .send("Fetch.failRequest", { requestId, errorReason: "Aborted" })
        .catch(() => {});
    }
  });
  await session.send("Fetch.enable");
}
