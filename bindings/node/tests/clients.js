// The real clients, for a server on loopback. Their credentials are made up and complete, so they
// look for no others.
import { S3Client } from "@aws-sdk/client-s3";
import { Storage } from "@google-cloud/storage";
import { OAuth2Client } from "google-auth-library";
import { Socket } from "node:net";

for (const name of Object.keys(process.env)) {
  if (/^(AWS|GOOGLE|GCE|GCLOUD|STORAGE)_|_PROXY$/i.test(name)) {
    delete process.env[name];
  }
}
Object.assign(process.env, {
  AWS_CONFIG_FILE: "/dev/null", AWS_SHARED_CREDENTIALS_FILE: "/dev/null", AWS_EC2_METADATA_DISABLED: "true",
  METADATA_SERVER_DETECTION: "none",
});

// Should a later client want another host all the same, the run ends before it looks that up.
const connect = Socket.prototype.connect;
Socket.prototype.connect = function (...args) {
  const { host } = args.flat()[0];
  if (host !== "127.0.0.1") {
    console.error(`a client asked for ${host}`);
    process.exit(1);
  }
  return connect.apply(this, args);
};

export function googleBucket(url, options) {
  const authClient = new OAuth2Client();
  authClient.setCredentials({ access_token: "made-up" });
  const settings = { apiEndpoint: url, projectId: "made-up", authClient, retryOptions: { autoRetry: false } };
  return new Storage({ ...settings, ...options }).bucket("bucket");
}

export function s3Client(url, options) {
  const credentials = { accessKeyId: "made-up", secretAccessKey: "made-up" };
  return new S3Client({ endpoint: url, region: "us-east-1", credentials, forcePathStyle: true, maxAttempts: 1, ...options });
}
